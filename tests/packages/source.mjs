// Installs that build from source, and take minutes. A git URL gives the last commit.

import assert from "node:assert/strict";
import { chmodSync, readdirSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/commands.mjs";
import { browserTest } from "../browser/support/harness.mjs";
import { scratchFolder } from "../support/scratch.mjs";
import {
  assertAnswersInNode,
  assertViteBuildPlays,
  shell,
  startProject,
  VITE,
  write,
} from "./support.mjs";

const repository = pathToFileURL(root).href;
const commit = await shell(root, "git", ["rev-parse", "HEAD"]);

browserTest(
  "npm installs from a git URL, for Node and for Vite",
  async ({ t, page }) => {
    const folder = scratchFolder(t);
    // npm 12 installs nothing from git unless it is told to.
    await startProject(folder, ["--allow-git=root", `git+${repository}#${commit}`, VITE]);
    await assertAnswersInNode(folder);
    await assertViteBuildPlays({ t, page }, folder);
  },
  { timeout: Infinity },
);

/** Puts a failing program in front of each of Node's. */
function withoutNode(folder) {
  const tools = join(folder, "tools");
  for (const name of ["node", "npm", "npx"]) {
    write(tools, { [name]: "#!/bin/sh\nexit 127\n" });
    chmodSync(join(tools, name), 0o755);
  }
  return { ...process.env, PATH: tools + delimiter + process.env.PATH };
}

test("cargo installs the command without Node", async (t) => {
  const folder = scratchFolder(t);
  const env = { ...withoutNode(folder), CARGO_TARGET_DIR: join(folder, "target") };
  write(folder, { "input.txt": "3 1\n4 1\n" });
  await shell(root, "cargo", ["package", "--locked", "--allow-dirty", "--no-verify"], env);
  const packed = join(folder, "target", "package");
  const crate = readdirSync(packed).find((name) => name.endsWith(".crate"));
  await shell(folder, "tar", ["-xzf", join(packed, crate)]);
  for (const [name, source] of Object.entries({
    "the packed crate": ["--path", basename(crate, ".crate")],
    "a path": ["--path", root],
    "a git URL": ["--git", repository, "--rev", commit, "hill-and-stones"],
  })) {
    await t.test(`from ${name}`, async () => {
      await shell(folder, "cargo", ["install", ...source, "--root", name], env);
      const command = join(folder, name, "bin", "hill-and-stones");
      const output = await shell(folder, command, ["judge", "stones", "input.txt"]);
      assert.equal(output, "Case 1: Bob\nCase 2: Alice 1");
    });
  }
});
