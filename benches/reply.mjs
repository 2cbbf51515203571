// In Chromium: the time from a click to its first sign and to the painted reply, and the longest that
// the page is ever blocked. `node benches/reply.mjs [SCRIPT]` also gives each reply's ratio to that of
// another build of the script. The two take turns, so that a busy machine slows both alike.

import { join } from "node:path";
import { launchChromium } from "../scripts/chromium.mjs";
import { root } from "../scripts/commands.mjs";
import { generator, hill, median, mirrored } from "./positions.mjs";

const THOUGHT_MS = 250;

const [own, baseline] = [join(root, "dist/hill-and-stones.js"), process.argv[2]];
const browser = await launchChromium();

/** @param {string} tag @param {string} position @param {string} bob */
async function pageWith(tag, position, bob, script = own) {
  const page = await browser.newPage();
  await page.evaluate(() => {
    const instantiate = WebAssembly.instantiate;
    Reflect.set(
      WebAssembly,
      "instantiate",
      async (/** @type {[BufferSource, WebAssembly.Imports]} */ ...given) => {
        const made = await instantiate(...given);
        Reflect.set(window, "memory", made.instance.exports.memory);
        return made;
      },
    );
  });
  await page.addScriptTag({ path: script });
  const board = await page.evaluateHandle(
    async (given) => {
      const element = Object.assign(
        document.createElement(/** @type {"hill-game"} */ (given.tag)),
        given.properties,
      );
      element.addEventListener("game-end", () => setTimeout(() => element.restart(), 200));
      await document.body.appendChild(element).ready;
      return element;
    },
    { tag, properties: { position, bob, delay: 0 } },
  );
  const megabytes = () =>
    page.evaluate(() => Math.round(Reflect.get(window, "memory").buffer.byteLength / 2 ** 20));
  return { page, board, megabytes };
}

/**
 * Runs in the page: times each click of a turn until the frame after it, or with a solver, the last
 * click until the frame after the reply. `idle` is the wait for a frame in which nothing changes.
 * @param {import("../www/elements.ts").GameElement} board
 * @param {number} thought the person's pause before each click, in milliseconds
 */
async function timeTurn(board, thought) {
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const think = () => new Promise((resolve) => setTimeout(resolve, thought));
  const find = (/** @type {string} */ selector) =>
    /** @type {HTMLElement} */ (board.shadowRoot?.querySelector(selector));
  const timed = async (/** @type {() => unknown} */ action) => {
    const start = performance.now();
    await action();
    await painted();
    return performance.now() - start;
  };
  const reply = () =>
    new Promise((resolve) => {
      board.addEventListener("game-move", ({ detail }) => detail.player === "Bob" && resolve(0));
      board.addEventListener("game-end", resolve);
    });

  if (!find("[data-movable]")) {
    const overview = Object.assign(find(".overview input"), { value: "1" });
    overview.dispatchEvent(new Event("input"));
  }
  const idle = await think().then(() => timed(() => {}));
  const times = [];
  const isHill = board.localName === "hill-game";
  if (isHill) {
    const person = find(".cell:not(:has(.piece)):not([data-cell='0']) + [data-movable]");
    const pickUp = await timed(() => (person ?? find("[data-movable]")).click());
    if (board.bob === "human") times.push(pickUp);
    await think();
  }
  const cell = find(isHill ? "[data-target]:has(+ [data-chosen])" : "[data-movable]");
  times.push(await timed(() => Promise.all([board.bob === "solver" && reply(), cell.click()])));
  await think();
  return { times, idle };
}

/** @param {Awaited<ReturnType<typeof pageWith>>[]} pages @param {number} turns */
async function takeTurns(pages, turns) {
  /** @type {{times: number[], idle: number[]}[]} */
  const results = pages.map(() => ({ times: [], idle: [] }));
  for (let turn = 0; turn < turns; turn++) {
    for (const [index, { board }] of pages.entries()) {
      const { times, idle } = await board.evaluate(timeTurn, THOUGHT_MS);
      results[index].times.push(...times);
      results[index].idle.push(idle);
    }
  }
  return results;
}

/** @param {number} n @param {number} k */
const opening = (n, k) => `W{${k}}.{${n - 2 * k}}B{${k}}`;

/** @type {[string, string, string][]} */
const boards = [];
for (const cells of [9, 17]) boards.push([`hill, ${cells} cells`, "hill-game", `2 4 6* ${cells}`]);
for (const [n, k] of [
  [7, 2],
  [9, 3],
  [11, 3],
  [13, 4],
  [15, 5],
  [17, 5],
]) {
  boards.push([`opening, N = ${n}, K = ${k}`, "stone-game", opening(n, k)]);
}
for (const scale of [0.1, 1, 10])
  boards.push([`hill, ${1000 * scale} people`, "hill-game", hill(1000 * scale)]);
for (const n of [99_999, 999_999, 9_999_999]) {
  boards.push([`opening, N = ${n}, K = N / 3`, "stone-game", opening(n, n / 3)]);
  boards.push([`opening, N = ${n}, one empty cell`, "stone-game", opening(n, (n - 1) / 2)]);
}
for (const n of [10_001, 100_001, 1_000_001]) {
  boards.push([
    `scattered, N = ${n}`,
    "stone-game",
    mirrored(n, Math.round(0.3 * n), generator(n)).join(""),
  ]);
}

/** @type {Record<string, Record<string, number>>} */
const replies = {};
for (const [name, tag, position] of boards) {
  const alone = await pageWith(tag, position, "human");
  const [signs] = await takeTurns([alone], 9);
  await alone.page.close();
  const pages = [await pageWith(tag, position, "solver")];
  if (baseline) pages.push(await pageWith(tag, position, "solver", baseline));
  const [{ times }, other] = await takeTurns(pages, 21);
  replies[name] = {
    "idle frame ms": Math.round(median(signs.idle)),
    "first sign ms": Math.round(median(signs.times)),
    "reply ms": Math.round(median(times)),
    ...(other && { ratio: Number((median(times) / median(other.times)).toFixed(2)) }),
    "worst reply ms": Math.round(Math.max(...times)),
    "wasm MB": await pages[0].megabytes(),
  };
  for (const { page } of pages) await page.close();
}
console.table(replies);

/** Runs in the page: presses a button, and watches the event loop until the status or a button matches `goal`.
 * @param {import("../www/elements.ts").GameElement} board @param {[string, string]} task */
async function timeBlocking(board, [label, goal]) {
  const text = () =>
    [...(board.shadowRoot?.querySelectorAll(".status, .button") ?? [])]
      .map((node) => node.textContent)
      .join();
  const start = performance.now();
  let [last, longest] = [start, 0];
  const buttons = [...(board.shadowRoot?.querySelectorAll("button") ?? [])];
  const button = buttons.find((button) => new RegExp(label).test(button.textContent ?? ""));
  if (!button) throw new Error(`There is no button ${label}`);
  button.click();
  do {
    await new Promise((resolve) => setTimeout(resolve));
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  } while (!new RegExp(goal).test(text()));
  return { "total ms": Math.round(last - start), "longest block ms": Math.round(longest) };
}

/** @type {[string, string, string][]} */
const longJobs = [
  ["skip a million moves", "Skip to the meeting", "turn"],
  ["play out the rest, or a stretch of it", "Play out", "wins!|Play on"],
  ["go back to the start", "^(Start|At the start)$", "turn"],
];
const { board, megabytes } = await pageWith("stone-game", opening(999_999, 3), "human");
/** @type {Record<string, Record<string, number>>} */
const blocking = {};
for (const [name, label, goal] of longJobs) {
  blocking[name] = {
    ...(await board.evaluate(timeBlocking, /** @type {[string, string]} */ ([label, goal]))),
    "wasm MB": await megabytes(),
  };
}
console.table(blocking);
await browser.close();
