// A user's project outside the checkout, with the package installed in it.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { files, listen } from "../../scripts/server.mjs";
import { winBoth } from "../browser/support/board.mjs";
import { eventually } from "../browser/support/harness.mjs";

export const VITE = "vite@8";

export async function shell(folder, program, words, env = process.env) {
  const options = { cwd: folder, env, maxBuffer: 1e8 };
  const { stdout } = await promisify(execFile)(program, words, options).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout.trim();
}

const BODY = `<link rel="icon" href="data:,">
  <hill-game position="1 2* 5" delay="0"></hill-game>
  <stone-game position="W..B" delay="0"></stone-game>`;

/** Laid out as both Vite and webpack expect, with no configuration for either. */
const SOURCES = {
  "package.json": JSON.stringify({ name: "course", private: true, type: "module" }),
  "index.html": `<!doctype html>${BODY}<script type="module" src="/src/index.js"></script>`,
  "webpack.html": `<!doctype html>${BODY}<script src="dist/main.js"></script>`,
  "src/index.js": `import "hill-and-stones/elements";
    import { analyse } from "hill-and-stones";
    analyse("hill", "1 2 4*").then(({ winner }) => { document.title = winner; });`,
  "generate.js": `import "hill-and-stones/elements";
    import { analyse, judge } from "hill-and-stones";
    console.log((await analyse("hill", "1 2* 5")).best, await judge("stones", "4 1"));`,
};

export function write(folder, sources) {
  for (const [name, text] of Object.entries(sources)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

export async function startProject(folder, packages, env) {
  write(folder, SOURCES);
  await shell(folder, "npm", ["install", "--no-audit", "--no-fund", ...packages], env);
}

export async function assertAnswersInNode(folder) {
  const output = await shell(folder, process.execPath, ["generate.js"]);
  assert.equal(output, "{ from: 5, to: 3 } Case 1: Alice 1");
}

export async function assertPlays(page, address) {
  await page.goto(address);
  await eventually(() => page.title(), "Bob");
  await winBoth(page);
}

export async function assertViteBuildPlays({ t, page }, folder) {
  await shell(folder, "npx", ["--no", "vite", "build"]);
  const { origin, close } = await listen(files(join(folder, "dist")));
  t.after(close);
  await assertPlays(page, origin);
}
