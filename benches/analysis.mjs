// A full hill analysis in wasm, through the package's `analyse`: text in, every winning move and the reason out.

import { hill, median } from "./positions.mjs";

/** @type {typeof import("../www/index.ts")} */
const { analyse } = await import(new URL("../lib/index.js", import.meta.url).href);

const rows = [];
for (const people of [100, 1000, 10_000]) {
  const position = hill(people);
  const times = [];
  let winningMoves = 0;
  for (let run = 0; run < 1000; run++) {
    const start = performance.now();
    winningMoves = (await analyse("hill", position, { maxMoves: Infinity })).winningMoves.length;
    times.push(performance.now() - start);
  }
  rows.push({ people, winningMoves, "median ms": Number(median(times).toFixed(3)) });
}
console.table(rows);
