// The output of `npm pack`, used as its users will. Needs the npm registry.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { onPath, root } from "../../scripts/commands.mjs";
import { files, listen } from "../../scripts/server.mjs";
import { browserTest, eventually } from "../browser/support/harness.mjs";
import { scratchFolder } from "../support/scratch.mjs";
import {
  assertAnswersInNode,
  assertPlays,
  assertViteBuildPlays,
  shell,
  startProject,
  VITE,
  write,
} from "./support.mjs";

const folder = scratchFolder({ after });

before(async () => {
  const report = await shell(root, "npm", ["pack", "--pack-destination", folder]);
  const tarball = `./${report.split("\n").at(-1)}`;
  await startProject(folder, [tarball, VITE, "webpack@5", "webpack-cli@6", "typescript@5"]);
});

test("it installs with no Rust on PATH, and answers in bare Node", async () => {
  const tools = join(folder, "tools");
  write(tools, { ".keep": "" });
  for (const name of ["node", "npm", "sh"]) symlinkSync(onPath(name), join(tools, name));
  rmSync(join(folder, "node_modules/hill-and-stones"), { recursive: true });
  await shell(folder, "npm", ["install", "--no-audit"], { ...process.env, PATH: tools });
  await assertAnswersInNode(folder);
});

browserTest("it plays in Vite's development server", async ({ t, page }) => {
  const { origin, close } = await listen(() => {});
  close();
  const words = [
    "node_modules/vite/bin/vite.js",
    "--host=127.0.0.1",
    `--port=${new URL(origin).port}`,
  ];
  const server = spawn(process.execPath, words, { cwd: folder, stdio: "ignore" });
  t.after(() => server.kill());
  await eventually(async () => (await fetch(origin)).ok, true);
  await assertPlays(page, origin);
});

browserTest("it plays in a Vite build", (tools) => assertViteBuildPlays(tools, folder));

browserTest("it plays in a webpack 5 build", async ({ t, page }) => {
  await shell(folder, "npx", ["--no", "webpack"]);
  const { origin, close } = await listen(files(folder));
  t.after(close);
  await assertPlays(page, `${origin}/webpack.html`);
});

const TYPED = `import { analyse, judge, type Analysis, type Move } from "hill-and-stones";
import "hill-and-stones/elements";
import type { GameElement } from "hill-and-stones/elements";

const analysis: Analysis = await analyse("hill", "1 3* 5", { lang: "zh", maxMoves: 1 });
const best: Move | null = analysis.best;
if (analysis.reason.kind === "nim") analysis.reason.heaps satisfies number[];
(await judge("stones", "3 1")) satisfies string;
const board: GameElement = document.createElement("hill-game");
board.hints = "always";
if (best) await board.play(best);
document.addEventListener("game-move", ({ detail }) => detail.player satisfies "Alice" | "Bob");
// @ts-expect-error
await analyse("chess", "");
// @ts-expect-error
board.hints = "allways";
// @ts-expect-error
board.currentPosition = "1*";
`;

test("its types compile for a strict consumer, and catch mistakes", async () => {
  write(folder, { "typed.ts": TYPED });
  const compilers = [
    "node_modules/typescript/bin/tsc",
    join(root, "node_modules/typescript/bin/tsc"),
  ];
  for (const [index, module] of ["nodenext", "preserve"].entries()) {
    const compilerOptions = { strict: true, noEmit: true, target: "es2022", module, types: [] };
    write(folder, { "tsconfig.json": JSON.stringify({ compilerOptions, files: ["typed.ts"] }) });
    assert.equal(await shell(folder, process.execPath, [compilers[index]]), "");
  }
});
