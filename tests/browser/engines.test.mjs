// Whole games in Chromium, Firefox and WebKit, with real clicks and keys.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { analyse } from "../../lib/index.js";
import { skipWithout } from "../../scripts/engines.mjs";
import { files, listen } from "../../scripts/server.mjs";
import { DRIVERS } from "./support/drivers.mjs";
import { dist, eventually, STRICT_POLICY } from "./support/harness.mjs";

const PAGE = `<!doctype html><html lang="en"><title>Host</title>
  <script src="hill-and-stones.js"></script>
  <hill-game delay="0"></hill-game><stone-game delay="0"></stone-game>`;

function state(tag) {
  const board = document.querySelector(tag);
  const turn = board?.shadowRoot?.querySelector(".turn")?.textContent ?? "";
  return { turn, position: board?.currentPosition };
}

function boxOf([tag, number]) {
  const cell = document.querySelector(tag).shadowRoot.querySelector(`[data-cell="${number}"]`);
  cell.scrollIntoView({ block: "center" });
  const { x, y, width, height } = cell.getBoundingClientRect();
  return { x, y, width, height };
}

async function click(browser, tag, cell) {
  const { x, y, width, height } = await browser.evaluate(boxOf, [tag, cell]);
  assert.ok(Math.min(width, height) >= 24, `cell ${cell} is only ${width} by ${height}`);
  await browser.clickAt(Math.round(x + width / 2), Math.round(y + height / 2));
}

async function play(browser, tag, game) {
  const now = () => browser.evaluate(state, tag);
  for (;;) {
    await eventually(async () => (await now()).turn, /Your turn|wins!/);
    const { turn, position } = await now();
    const { best } = await analyse(game, position);
    if (!best) return turn;
    await click(browser, tag, best.from);
    if (game === "hill") await click(browser, tag, best.to);
    await eventually(async () => (await now()).position === position, false);
  }
}

for (const [engine, launch] of Object.entries(DRIVERS)) {
  test(engine, { skip: skipWithout(engine) }, async (t) => {
    const { origin, close } = await listen((request, response) => {
      const headers = { "content-type": "text/html", "content-security-policy": STRICT_POLICY };
      if (request.url === "/host.html") response.writeHead(200, headers).end(PAGE);
      else files(dist)(request, response);
    });
    t.after(close);
    const browser = await launch();
    t.after(browser.close);

    await t.test("a whole game of each kind, under a strict content policy", async () => {
      await browser.open(`${origin}/host.html`);
      assert.equal(await play(browser, "hill-game", "hill"), "Alice wins!");
      assert.equal(await play(browser, "stone-game", "stones"), "Alice wins!");
    });

    await t.test("the playground opens a link from disk, and keys move", async () => {
      const link = `${pathToFileURL(join(dist, "index.html"))}#v=1&game=hill&position=2+6*+9&bob=human`;
      const position = async () => (await browser.evaluate(state, "hill-game")).position;
      await browser.open(link);
      await eventually(position, "2 6* 9");
      await browser.evaluate(() =>
        document.querySelector("hill-game").shadowRoot.querySelector('[data-cell="9"]').focus(),
      );
      for (const key of ["Enter", "ArrowUp", "Enter"]) await browser.press(key);
      await eventually(position, "2 6* 8 Bob");
    });
  });
}
