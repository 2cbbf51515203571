// Positions in which marching just loses: which rule decides them, and how quickly.

import { generator, median, mirrored } from "./positions.mjs";

/** @type {typeof import("../www/index.ts")} */
const { analyse } = await import(new URL("../lib/index.js", import.meta.url).href);

const WANTED = 200;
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

/** @type {[string, (n: number) => string][]} */
const families = [
  ["mirrored, K = 0.3 N", (n) => nearlyMirrored(n, Math.round(0.3 * n))],
  ["mirrored, K = 3", (n) => nearlyMirrored(n, 3)],
  ["two long runs", twoRuns],
];

const rows = [];
for (const [family, make] of families) {
  for (const n of [301, 3001, 30_001]) {
    const counts = { raid: 0, standoff: 0 };
    /** @type {number[]} */
    const times = [];
    for (let tries = 0; times.length < WANTED && tries < 200 * WANTED; tries++) {
      const position = make(n);
      const start = performance.now();
      const { kind } = (await analyse("stones", position, { budget: 0, maxMoves: 0 })).reason;
      if (kind !== "raid" && kind !== "standoff") continue;
      times.push(performance.now() - start);
      counts[kind]++;
    }
    rows.push({ family, n, ...counts, "median ms": Number(median(times).toFixed(2)) });
  }
}
console.table(rows);
