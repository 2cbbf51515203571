// In Chromium: how the time of a job grows with its size. Each is timed at one size and at four
// times that, so a ratio near 4 is linear, near 1 constant, and near 16 quadratic.

import { join } from "node:path";
import { launchChromium } from "../scripts/chromium.mjs";
import { root } from "../scripts/commands.mjs";
import { generator, median, mirrored } from "./positions.mjs";

/** @type {typeof import("../www/index.ts")} */
const { analyse } = await import(new URL("../lib/index.js", import.meta.url).href);

const RUNS = 3;
const browser = await launchChromium();

/** @typedef {{position: string, moves?: string, step?: number, press?: string}} Job */

/** Runs in the page: the time until a new board has done the job. @param {Job} job */
async function timeBoard({ press, ...properties }) {
  const board = Object.assign(document.createElement("stone-game"), { bob: "human", delay: 0 });
  await document.body.appendChild(board).ready;
  let start = performance.now();
  Object.assign(board, properties);
  await new Promise((resolve) => board.addEventListener("game-change", resolve));
  if (press) {
    start = performance.now();
    const buttons = () => [...(board.shadowRoot?.querySelectorAll("button") ?? [])];
    const named = (/** @type {string} */ name) =>
      buttons().find(({ textContent }) => textContent?.trim() === name);
    /** @type {HTMLElement} */ (named(press)).click();
    do await new Promise((resolve) => setTimeout(resolve));
    while (named("Stop"));
  }
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}

/** @param {Job} job */
async function onBoard(job) {
  const page = await browser.newPage();
  await page.addScriptTag({ path: join(root, "dist/hill-and-stones.js") });
  const time = await page.evaluate(timeBoard, job);
  await page.close();
  return time;
}

/** @param {string} position */
async function analysed(position) {
  const start = performance.now();
  await analyse("stones", position, { budget: 0, maxMoves: 1 });
  return performance.now() - start;
}

/** @param {number} n */
const scattered = (n) => mirrored(n + 1, 0.3 * n, generator(n));

/** Stones at the two ends take turns to step into the empty cell beside them. @param {number} n */
function withMoves(n) {
  const pairs = n / 8;
  const position = "W.".repeat(pairs) + scattered(n / 2).join("") + ".B".repeat(pairs);
  const round = (/** @type {number} */ index) =>
    `${2 * index + 1}>${2 * index + 2} ${n + 1 - 2 * index}>${n - 2 * index}`;
  const moves = Array.from({ length: pairs }, (_, index) => round(index)).join(" ");
  return { position, moves, step: 2 * pairs };
}

const middle = "BW".repeat(14);

/** @type {[name: string, size: number, time: (size: number) => Promise<number>][]} */
const jobs = [
  [
    "show N cells of stuck stones",
    100_000,
    (n) => onBoard({ position: `${"WB".repeat(n / 2)}.B Bob` }),
  ],
  ["open N / 4 moves on N scattered cells", 100_000, (n) => onBoard(withMoves(n))],
  [
    "skip to the meeting on N scattered cells",
    100_000,
    (n) => onBoard({ position: scattered(n).join(""), press: "Skip to the meeting" }),
  ],
  [
    "analyse N scattered cells, as close as can be",
    100_000,
    (n) => analysed(scattered(n).join("")),
  ],
  [
    "analyse two runs of N / 2, with no budget",
    2_400_000,
    (n) => analysed(`W{${n / 2}}${middle}...${middle}B{${n / 2}}`),
  ],
  [
    "play out the opening with one empty cell in N",
    250_000,
    (n) => onBoard({ position: `W{${n / 2 - 1}}.B{${n / 2 - 1}}`, press: "Play out" }),
  ],
];

const rows = [];
for (const [job, size, time] of jobs) {
  const [small, large] = /** @type {number[][]} */ ([[], []]);
  for (let run = 0; run < RUNS; run++) {
    small.push(await time(size));
    large.push(await time(4 * size));
  }
  const [ms, ratio] = [median(large).toFixed(1), (median(large) / median(small)).toFixed(1)];
  rows.push({ job, N: 4 * size, ms: Number(ms), "times that of N / 4": Number(ratio) });
}
console.table(rows);
await browser.close();
