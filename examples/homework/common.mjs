// What set.mjs and mark.mjs share.

import { readFileSync } from "node:fs";

/**
 * What was set, as kept in assigned.json.
 * @typedef {object} Assigned
 * @property {import("hill-and-stones").AnyGame} game
 * @property {string[]} header the class list's first row
 * @property {{page: string, row: string[], positions: string[]}[]} students
 */

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {string} path */
export function readText(path) {
  const bytes = readFileSync(path);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${path} is not in UTF-8. A spreadsheet can save it as "CSV UTF-8".`);
  }
}

/**
 * Runs a script's work. If that fails, it prints the cause and exits with status 2.
 * @param {() => Promise<void>} work
 */
export async function main(work) {
  try {
    await work();
  } catch (error) {
    console.error(messageOf(error));
    process.exitCode = 2;
  }
}
