import assert from "node:assert/strict";
import { browserTest, eventually } from "./support/harness.mjs";

/** Runs in the page: takes all of the wasm's 4 GB of addresses but the last 256 MB. */
function capMemory() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...given) => {
    const made = await instantiate(...given);
    const { memory } = made.instance.exports;
    memory.grow(65_536 - 4096 - memory.grow(0));
    return made;
  };
}

browserTest(
  "a board that does not fit says so, and the others play on",
  async ({ page, embed }) => {
    await page.addInitScript(capMemory);
    const huge = `<stone-game position="W.{9999998}B" delay="0"></stone-game>`;
    await embed(`${huge.repeat(7)}<hill-game position="1 3* 5" delay="0"></hill-game>`);
    const [first, last] = [page.locator("stone-game").first(), page.locator("stone-game").last()];
    assert.match(await last.getByRole("alert").first().innerText(), /not enough memory/);

    const refusals = await last.evaluate(async (board) => {
      const codes = new Set();
      for (let tries = 0; tries < 500; tries++) {
        await board
          .open("v=1&game=stones&position=W.{9999998}B")
          .catch(({ code }) => codes.add(code));
      }
      return [...codes];
    });
    assert.deepEqual(refusals, ["limit.memory"]);

    const position = (board) => () => board.evaluate((game) => game.currentPosition);
    await first.evaluate((board) => board.play({ from: 1, to: 2 }));
    await eventually(position(first), ".W.{9999996}B.");
    await first.evaluate((board) => [1, 2, 3].map(() => board.restart()));
    await eventually(position(first), "W.{9999998}B");
    await page.locator("hill-game").evaluate((board) => board.play({ from: 1, to: 0 }));
    await eventually(() => page.locator("hill-game .turn").innerText(), "Bob wins!");

    await page.evaluate(() => document.querySelector("stone-game").remove());
    await last.evaluate((board) => board.open("v=1&game=stones&position=W.{9999997}B"));
    await eventually(position(last), "W.{9999997}B");
  },
);
