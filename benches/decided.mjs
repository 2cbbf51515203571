// Of the positions in which marching just loses, the share that the default budget decides.

import { generator, mirrored } from "./positions.mjs";

/** @type {typeof import("../www/index.ts")} */
const { analyse } = await import(new URL("../lib/index.js", import.meta.url).href);

const random = generator(1);

/** A mirror image with two neighbours swapped. @param {number} n @param {number} k */
function nearlyMirrored(n, k) {
  const cells = mirrored(n, k, random);
  const at = random(n - 1);
  return cells.toSpliced(at, 2, ...cells.slice(at, at + 2).reverse()).join("");
}

/** Two long runs that have passed each other, with one stone a side still to cross. @param {number} n */
function twoRuns(n) {
  const run = 1 + random((n - 5) / 2);
  const gap = random((n - 5) / 2 - run + 1);
  const outside = ".".repeat((n - 5) / 2 - run - gap);
  return `${outside}W.{${gap + 1}}B{${run}}.W{${run}}.{${gap + 1}}B${outside}`;
}

/** @type {[string, (n: number) => string, number][]} */
const families = [
  ["mirrored, K = 0.3 N", (n) => nearlyMirrored(n, Math.round(0.3 * n)), 200],
  ["mirrored, K = 3", (n) => nearlyMirrored(n, 3), 200],
  ["two long runs", twoRuns, 20],
];

const rows = [];
for (const [family, make, wanted] of families) {
  for (const n of [301, 3001, 30_001]) {
    const counts = { raid: 0, search: 0, undecided: 0 };
    let [found, slowest] = [0, 0];
    for (let tries = 0; found < wanted && tries < 200 * wanted; tries++) {
      const position = make(n);
      const start = performance.now();
      const { kind } = (await analyse("stones", position, { maxMoves: 0 })).reason;
      if (kind !== "raid" && kind !== "search" && kind !== "undecided") continue;
      slowest = Math.max(slowest, performance.now() - start);
      counts[kind]++;
      found++;
    }
    rows.push({ family, n, ...counts, "slowest ms": Math.round(slowest) });
  }
}
console.table(rows);
