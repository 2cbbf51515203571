// Keys and screen readers.

import assert from "node:assert/strict";
import { boardOn } from "./support/board.mjs";
import { browserTest, eventually } from "./support/harness.mjs";

/** The cell's number or the control's words, or `null` if the focus has left the board. */
const focusOf = (board) =>
  board.element.evaluate(({ shadowRoot: { activeElement } }) =>
    activeElement ? (activeElement.dataset.cell ?? activeElement.textContent.trim()) : null,
  );

async function tabTo(page, board, wanted, key = "Tab") {
  for (let presses = 0; presses < 40; presses++) {
    if (wanted.test((await focusOf(board)) ?? "")) return;
    await page.keyboard.press(key);
  }
  assert.fail(`${key} never reaches ${wanted}`);
}

/** Moves with arrows and Enter alone. The focus must still be on a cell from the move before. */
function byKeys(page, board, [back, on]) {
  const press = async (cell) => {
    const focus = await focusOf(board);
    assert.match(String(focus), /^\d+$/, "the focus has left the cells");
    const distance = cell - Number(focus);
    for (let left = Math.abs(distance); left > 0; left--) {
      await page.keyboard.press(distance < 0 ? back : on);
    }
    await page.keyboard.press("Enter");
  };
  return async ({ from, to }) => {
    await press(from);
    if (back === "ArrowUp") await press(to);
  };
}

for (const [tag, arrows] of [
  ["hill-game", ["ArrowUp", "ArrowDown"]],
  ["stone-game", ["ArrowLeft", "ArrowRight"]],
]) {
  browserTest(`${tag}: a game by keys, each move announced once`, async ({ page, embed }) => {
    await embed(`<${tag} delay="0"></${tag}>`);
    const board = boardOn(page, tag);
    await board.element.evaluate((element) => {
      Object.assign(window, { moves: [], announced: [] });
      element.addEventListener("game-move", ({ detail }) => moves.push(detail));
      const changes = { subtree: true, childList: true, characterData: true };
      for (const region of element.shadowRoot.querySelectorAll("[role=status], [aria-live]")) {
        new MutationObserver(() => announced.push(region.textContent)).observe(region, changes);
      }
    });
    await tabTo(page, board, /^\d+$/);
    assert.equal(await board.finish({ move: byKeys(page, board, arrows) }), "Alice wins!");

    const { moves, announced } = await page.evaluate(() => ({ moves, announced }));
    assert.deepEqual(
      announced.flatMap((text) => text.match(/\w+ moved from cell \d+ to cell \d+/) ?? []),
      moves.map(({ player, from, to }) => `${player} moved from cell ${from} to cell ${to}`),
    );
    assert.equal(announced.filter((text) => text.includes("Alice wins!")).length, 1);

    await tabTo(page, board, /Play again/);
    await page.keyboard.press("Space");
    assert.match(await board.text(".turn"), /Your turn/);
    assert.notEqual(await focusOf(board), null, "the focus went with the button");
  });
}

browserTest("each cell is named with its contents", async ({ page, embed }) => {
  await embed(`<hill-game position="1 3*" bob="human"></hill-game>
    <stone-game position="W.B"></stone-game>`);
  const names = async (tag) => {
    const tree = await page.locator(`${tag} [part=board]`).ariaSnapshot();
    return [...tree.matchAll(/button "(.*?)"/g)].map(([, name]) => name);
  };
  assert.deepEqual(await names("hill-game"), [
    "Hilltop, empty",
    "Cell 1, person",
    "Cell 2, empty",
    "Cell 3, king",
  ]);
  assert.deepEqual(await names("stone-game"), [
    "Cell 1, Alice’s white stone 1",
    "Cell 2, empty",
    "Cell 3, Bob’s black stone 1",
  ]);
  await boardOn(page, "hill-game").click({ from: 3, to: 2 });
  assert.equal((await names("hill-game"))[2], "Cell 2, king, just came from cell 3");
});

browserTest(
  "a long board is played by typing, and the board is one tab stop",
  async ({ page, embed }) => {
    await embed(`<hill-game position="5 900000*" bob="human"></hill-game><button>After</button>`);
    const board = boardOn(page, "hill-game");
    await tabTo(page, board, /^\d+$/);
    await page.keyboard.press("Tab");
    await page.keyboard.press("Tab");
    await page.keyboard.type("900000>6\n");
    assert.equal(await board.position(), "5 6* Bob");
    assert.notEqual(await focusOf(board), null);
  },
);

browserTest("the host hears none of the board's keys, and all others", async ({ page, embed }) => {
  await embed(`<button>Before</button><hill-game position="2 6* 900" bob="human"></hill-game>`);
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ["keydown", "keypress", "keyup"]) {
      document.addEventListener(type, ({ key }) => heard.push(`${type} ${key}`));
    }
  });
  const board = boardOn(page, "hill-game");
  const heardOf = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    return page.evaluate(() => heard.splice(0));
  };

  await board.cell(6).focus();
  const walk = ["ArrowLeft", "ArrowRight", "End", "Home", "ArrowDown"];
  assert.deepEqual(await heardOf("Enter", "Escape", "Space", "ArrowUp", "Enter", ...walk), []);
  await eventually(board.position, "2 5* 900 Bob");
  assert.deepEqual(await heardOf("Escape"), ["keydown Escape", "keyup Escape"]);
  assert.deepEqual(await heardOf("PageDown"), ["keydown PageDown", "keyup PageDown"]);
  assert.deepEqual(await heardOf("n"), ["keydown n", "keypress n", "keyup n"]);

  await board.element.getByRole("textbox").focus();
  assert.deepEqual(await heardOf("f", "ArrowLeft", "Backspace"), []);
  await board.element.getByRole("slider").focus();
  assert.deepEqual(await heardOf("ArrowRight"), []);

  await page.getByRole("button", { name: "Before" }).focus();
  const outside = await heardOf("Enter", "ArrowUp", "Enter", "Control+z");
  assert.ok(outside.includes("keydown ArrowUp"));
  assert.equal(await board.position(), "2 5* 900 Bob");
  assert.equal(await board.element.locator("[data-chosen]").count(), 0);
});
