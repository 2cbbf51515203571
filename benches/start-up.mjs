// In Chromium: from the script's arrival to a playable board, and the cost of further boards.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { launchChromium } from "../scripts/chromium.mjs";
import { root } from "../scripts/commands.mjs";
import { median } from "./positions.mjs";

const RUNS = 15;
const script = readFileSync(join(root, "dist/hill-and-stones.js"), "utf8");

/**
 * Runs the script in the page, so that parsing and compiling are timed and the network is not.
 * @param {string} text
 */
async function measure(text) {
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const { instantiate } = WebAssembly;
  let instances = 0;
  Object.assign(WebAssembly, {
    instantiate: (
      /** @type {BufferSource} */ bytes,
      /** @type {WebAssembly.Imports} */ imports,
    ) => {
      instances++;
      return instantiate(bytes, imports);
    },
  });
  const ready = () =>
    Promise.all([...document.body.children].map((board) => Reflect.get(board, "ready")));

  await painted();
  const start = performance.now();
  document.head.append(Object.assign(document.createElement("script"), { text }));
  await ready();
  const playable = performance.now();
  await painted();
  const shown = performance.now();
  document.body.insertAdjacentHTML("beforeend", document.body.innerHTML.repeat(10));
  await ready();
  await painted();
  const further = (performance.now() - shown) / 10;
  return { playable: playable - start, painted: shown - start, further, instances };
}

const browser = await launchChromium();
const rows = [];
for (const tag of ["hill-game", "stone-game"]) {
  /** @type {Awaited<ReturnType<typeof measure>>[]} */
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    // A new context has a process of its own, with nothing compiled in it.
    const page = await browser.newPage();
    await page.setContent(`<!doctype html>A course page<${tag}></${tag}>`);
    runs.push(await page.evaluate(measure, script));
    await page.close();
  }
  /** @param {keyof (typeof runs)[number]} name */
  const middle = (name) => Number(median(runs.map((run) => run[name])).toFixed(1));
  rows.push({
    tag,
    "playable, ms": middle("playable"),
    "painted, ms": middle("painted"),
    "each further board, ms": middle("further"),
    "wasm instances": Math.max(...runs.map((run) => run.instances)),
  });
}
await browser.close();
console.table(rows);
