// Running other programs, in the same way on every system.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const root = join(import.meta.dirname, "..");

/** Trouble that its message explains in full, so a stack trace would only bury it. */
export class Failure extends Error {}

/**
 * Runs a script's work from the project's root.
 * @param {() => Promise<void>} work
 */
export async function main(work) {
  process.chdir(root);
  try {
    await work();
  } catch (error) {
    console.error(error instanceof Failure ? `\n${error.message}` : error);
    process.exitCode = 1;
  }
}

/**
 * Runs a program with its output shown, and fails if it does.
 * @param {string} program
 * @param {string[]} words
 */
export async function run(program, ...words) {
  const [status] = await once(spawn(program, words, { stdio: "inherit" }), "close");
  if (status !== 0) throw new Failure(`Failed: ${[program, ...words].join(" ")}`);
}

/**
 * Runs a package's script. Its shim in node_modules/.bin would need a shell on Windows.
 * @param {string} script
 * @param {string[]} words
 */
export function runTool(script, ...words) {
  return run(process.execPath, join("node_modules", script), ...words);
}

/**
 * What a program prints, or nothing if it is absent or fails.
 * @param {string} program
 * @param {string[]} words
 * @returns {string | undefined}
 */
export function ask(program, ...words) {
  const { status, stdout } = spawnSync(program, words, { encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

/**
 * The first of these programs that is on PATH.
 * @param {string[]} names
 * @returns {string | undefined}
 */
export function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const ending = process.platform === "win32" ? ".exe" : "";
  return names.flatMap((name) => folders.map((at) => join(at, name + ending))).find(existsSync);
}
