// Nim, the staircase, the coin strip and the disguise, as a person and a host page meet them.

import assert from "node:assert/strict";
import { analyse } from "../../lib/index.js";
import { assertAccessible } from "./support/axe.mjs";
import { boardOn } from "./support/board.mjs";
import { browserTest, eventually } from "./support/harness.mjs";

const PHONE = { viewport: { width: 360, height: 640 } };
const TAGS = { nim: "nim-game", stairs: "stair-game", coins: "coin-game" };

const cellsOf = ({ from, to, pile, count }) => (pile ? [100 * pile + count] : [from, to]);
const focusedCell = (board) =>
  board.element.evaluate(({ shadowRoot }) => Number(shadowRoot.activeElement?.dataset.cell));

async function pressByKeys(page, board, cell) {
  await page.keyboard.press("Home");
  for (let presses = 0; (await focusedCell(board)) !== cell; presses++) {
    assert.ok(presses < 40, `the keys do not reach cell ${cell}`);
    await page.keyboard.press("ArrowDown");
  }
  await page.keyboard.press("Enter");
}

async function win(board, game, press) {
  for (;;) {
    await eventually(() => board.text(".turn"), /Your turn|wins!/);
    const { best } = await analyse(game, await board.position());
    if (!best) return assert.equal(await board.text(".turn"), "Alice wins!");
    for (const cell of cellsOf(best)) await press(cell);
  }
}

for (const [game, tag] of Object.entries(TAGS)) {
  browserTest(
    `${tag} is won by clicks, then by keys, as its events tell`,
    async ({ page, embed }) => {
      await embed(`<${tag} delay="0"></${tag}>`);
      const board = boardOn(page, tag);
      const promised = Number((await board.text(".verdict")).match(/in (\d+) moves/)[1]);
      const start = await board.position();
      await page.evaluate(() => {
        window.heard = [];
        document.addEventListener("game-move", ({ detail }) => heard.push(detail));
      });
      await win(board, game, (cell) => board.cell(cell).click());
      const heard = await page.evaluate(() => heard);
      const { player, position, ...move } = heard[0];
      assert.deepEqual([player, move], ["Alice", (await analyse(game, start)).best]);
      assert.equal(heard.length, promised);

      await board.button("Play again").click();
      await eventually(board.position, start);
      await board.element.locator('[data-cell][tabindex="0"]').focus();
      await win(board, game, (cell) => pressByKeys(page, board, cell));
    },
  );
}

browserTest("piles take moves from a script, a line and the keys", async ({ page, embed }) => {
  await embed(`<stair-game position="2 1 3" moves="3:2" step="1" bob="human"></stair-game>`);
  const board = boardOn(page, "stair-game");
  await eventually(board.position, "2 3 1 Bob");
  const play = (move) =>
    board.element.evaluate((element, move) => element.play(move).catch(({ code }) => code), move);
  await play({ pile: 2, count: 1 });
  assert.equal(await board.position(), "3 2 1");
  assert.equal(await play({ pile: 3, count: 2 }), "move.count");

  await board.cell(101).focus();
  const visited = [];
  for (const key of ["ArrowRight", "ArrowDown", "ArrowRight", "ArrowLeft", "ArrowLeft"]) {
    await page.keyboard.press(key);
    visited.push(await focusedCell(board));
  }
  assert.deepEqual(visited, [201, 202, 301, 201, 101]);
});

browserTest("a heap too large to draw is played by typing", async ({ page, embed }) => {
  await embed(`<nim-game position="1000000 7" bob="human"></nim-game>`);
  const board = boardOn(page, "nim-game");
  await board.element.getByRole("textbox").fill("1:999,993");
  await page.keyboard.press("Enter");
  await eventually(board.position, "7 7 Bob");
});

browserTest("a link holds moves such as 3:2", async ({ page, playground }) => {
  await playground("v=1&game=stairs&step=1&position=2+1+3&moves=3:2&bob=human");
  const board = boardOn(page, "play-view stair-game");
  await eventually(board.position, "2 3 1 Bob");
  await board.cell(101).click();
  await eventually(() => decodeURIComponent(page.url()), /moves=3:2.1:1/);
  await page.reload();
  await board.cell(101).waitFor();
  await eventually(board.position, "1 3 1");
});

browserTest(
  "free play shows the hill as stairs, and all three move",
  async ({ page, playground }) => {
    await playground("v=1&game=hill&position=2+4+6*+9&bob=human");
    const board = boardOn(page, "play-view hill-game");
    await board.cell(9).waitFor();
    if (!(await board.button("As stairs").isVisible()))
      await board.element.locator(".options summary").click();
    await board.button("As stairs").click();
    await page.keyboard.press("Escape");
    await board.cell(8).hover();
    await eventually(() => board.element.locator(".lit").count(), 2);
    await board.button("1 from step 2, As a staircase").click();
    assert.equal(await board.position(), "2 4 5* 9 Bob");
    await board.button("3 from step 1, As Nim heaps").click();
    assert.equal(await board.position(), "2 4 5* 6");
  },
);

browserTest(
  "each board fits a phone, and is accessible with every aid on",
  async ({ page, embed }) => {
    const fitted = `folded show="reason marks arrow disguise" style="height: 620px"`;
    const tags = [...Object.values(TAGS), "hill-game"];
    await embed(tags.map((tag) => `<${tag} ${fitted}></${tag}>`).join(""));
    for (const tag of tags) {
      const { element } = boardOn(page, tag);
      await element.locator(".mark").first().waitFor();
      const overflow = (box) =>
        box.scrollHeight - box.clientHeight > 1 || box.scrollWidth > box.clientWidth;
      await eventually(() => element.locator(".scroller").evaluate(overflow), false);
    }
    await assertAccessible(page);
  },
  PHONE,
);
