// In Chromium: the time from a click to the painted reply, and the longest that the page is ever blocked.

import { join } from "node:path";
import { launchChromium } from "../scripts/chromium.mjs";
import { root } from "../scripts/commands.mjs";
import { generator, hill, median, mirrored } from "./positions.mjs";

const browser = await launchChromium();

/** @param {string} tag @param {string} position @param {string} bob */
async function pageWith(tag, position, bob) {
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
  await page.addScriptTag({ path: join(root, "dist/hill-and-stones.js") });
  const board = await page.evaluateHandle(
    async (given) => {
      const element = Object.assign(
        document.createElement(/** @type {"hill-game"} */ (given.tag)),
        given.properties,
      );
      await document.body.appendChild(element).ready;
      return element;
    },
    { tag, properties: { position, bob, delay: 0 } },
  );
  const megabytes = () =>
    page.evaluate(() => Math.round(Reflect.get(window, "memory").buffer.byteLength / 2 ** 20));
  return { page, board, megabytes };
}

/** Runs in the page. @param {import("../www/elements.ts").GameElement} board */
async function timeReplies(board) {
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const find = (/** @type {string} */ selector) =>
    /** @type {HTMLElement} */ (board.shadowRoot?.querySelector(selector));
  const times = [];
  for (let turn = 0; turn < 21; turn++) {
    await new Promise((resolve) => setTimeout(resolve, 400));
    if (!find("[data-movable]")) {
      const overview = Object.assign(find(".overview input"), { value: "1" });
      overview.dispatchEvent(new Event("input"));
      await painted();
    }
    if (board.localName === "hill-game") {
      find(".cell:not(:has(.piece)):not([data-cell='0']) + [data-movable]").click();
      await painted();
    }
    const cell = find(
      board.localName === "hill-game"
        ? ".cell[data-target]:has(+ [data-chosen])"
        : "[data-movable]",
    );
    const replied = new Promise((resolve) =>
      board.addEventListener("game-move", ({ detail }) => detail.player === "Bob" && resolve(0)),
    );
    const start = performance.now();
    cell.click();
    await replied;
    await painted();
    times.push(performance.now() - start);
  }
  return times;
}

/** @param {number} n @param {number} k */
const opening = (n, k) => `W{${k}}.{${n - 2 * k}}B{${k}}`;

/** @type {[string, string, string][]} */
const boards = [];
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
  const { page, board, megabytes } = await pageWith(tag, position, "solver");
  const times = await board.evaluate(timeReplies);
  replies[name] = {
    "median ms": Math.round(median(times)),
    "worst ms": Math.round(Math.max(...times)),
    "wasm MB": await megabytes(),
  };
  await page.close();
}
console.table(replies);

/** Runs in the page: presses a button, and watches the event loop until the game has `goal` in its status.
 * @param {import("../www/elements.ts").GameElement} board @param {[string, string]} task */
async function timeBlocking(board, [label, goal]) {
  const text = () => board.shadowRoot?.querySelector(".status")?.textContent ?? "";
  const start = performance.now();
  let [last, longest] = [start, 0];
  if (/^[WB.]/.test(label) && label.includes(".")) board.position = label;
  else
    [...(board.shadowRoot?.querySelectorAll("button") ?? [])]
      .find((button) => button.textContent === label)
      ?.click();
  do {
    await new Promise((resolve) => setTimeout(resolve));
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  } while (!new RegExp(goal).test(text()));
  return { "total ms": Math.round(last - start), "longest block ms": Math.round(longest) };
}

/** @type {[string, string, string][]} */
const longJobs = [
  ["exact length of N = 13, K = 4", "WWWW.....BBBB", "in \\d+ moves"],
  ["skip a million moves", "Skip to the meeting", "turn"],
  ["play out a million more", "Play out", "wins!"],
  ["go back to the start", "Start", "turn"],
];
const { board, megabytes } = await pageWith("stone-game", "W.B", "human");
/** @type {Record<string, Record<string, number>>} */
const blocking = {};
for (const [name, label, goal] of longJobs) {
  if (label.startsWith("Skip"))
    await board.evaluate(
      (element, position) => element.setAttribute("position", position),
      opening(999_999, 3),
    );
  blocking[name] = {
    ...(await board.evaluate(timeBlocking, /** @type {[string, string]} */ ([label, goal]))),
    "wasm MB": await megabytes(),
  };
}
console.table(blocking);
await browser.close();
