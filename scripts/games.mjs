// Writes the Rust list of games as the module `#games`, since elements are defined before the wasm starts.

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

/** @param {import("./wasm.mjs").Core} core */
export async function writeGames({ bindings, wasm }) {
  // The query keeps a rebuild from getting the module of the build before.
  const { initSync, games } = await import(`${pathToFileURL(bindings)}?${Date.now()}`);
  initSync({ module: readFileSync(wasm) });
  /** @type {{name: string, tag: string, start: string, title: string, moveFields: string[]}[]} */
  const list = games();
  const elements = list.map(({ name, tag, start, title, moveFields }) => ({
    name,
    tag,
    start,
    title,
    moveFields,
  }));
  /** @param {string} name @param {unknown} value */
  const constant = (name, value) => `export const ${name} = ${JSON.stringify(value)} as const;\n`;
  writeFileSync("www/wasm/games.ts", constant("ELEMENTS", elements) + constant("LIST", list));
}
