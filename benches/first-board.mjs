// On a slow phone, in Chromium: from asking for the playground to its first board, painted and playable.
// `node benches/first-board.mjs [FOLDER]` times another build of the site.

import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { launchChromium } from "../scripts/chromium.mjs";
import { root } from "../scripts/commands.mjs";
import { listen, TYPES } from "../scripts/server.mjs";
import { median } from "./positions.mjs";

const RUNS = 7;
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 200_000,
};
const CPU_SLOWDOWN = 4;

const site = process.argv[2] ?? join(root, "dist");
const packed = new Map(
  readdirSync(site).map((name) => [name, gzipSync(readFileSync(join(site, name)))]),
);
/** @type {Set<string>} */
const fetched = new Set();
const { origin, close } = await listen(({ url = "/" }, response) => {
  const name = url.slice(1) || "index.html";
  fetched.add(name);
  response.writeHead(200, { "content-type": TYPES[extname(name)], "content-encoding": "gzip" });
  response.end(packed.get(name));
});

/** Runs in the page. The board is playable in the first frame that has a cell and is not busy. */
function watch() {
  const look = () => {
    const board = document.querySelector("main:not([aria-busy=true]) hill-game");
    if (board?.shadowRoot?.querySelector("[data-cell]"))
      setTimeout(() => performance.mark("playable"));
    else requestAnimationFrame(look);
  };
  look();
}

const browser = await launchChromium();
/** @type {number[][]} */
const runs = [];
for (let run = 0; run < RUNS; run++) {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", NETWORK);
  await session.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.addInitScript(watch);
  await page.goto(origin, { waitUntil: "commit" });
  // Asking any sooner would take the page's time.
  await new Promise((done) => setTimeout(done, 4000));
  const names = ["first-contentful-paint", "playable"];
  runs.push(
    await page.evaluate(
      (all) => all.map((name) => performance.getEntriesByName(name)[0].startTime),
      names,
    ),
  );
  await page.close();
}
await browser.close();
close();
const [painted, playable] = [0, 1].map((at) => Math.round(median(runs.map((run) => run[at]))));
const size = [...fetched].reduce((sum, name) => sum + (packed.get(name)?.length ?? 0), 0);
console.table([
  { "painted, ms": painted, "playable, ms": playable, "KB gzipped": Math.round(size / 1000) },
]);
