import assert from "node:assert/strict";
import { boardOn } from "./support/board.mjs";
import { browserTest, eventually } from "./support/harness.mjs";

for (const tag of ["hill-game", "stone-game"]) {
  browserTest(`${tag}: the default start is won by clicks`, async ({ page, embed }) => {
    await embed(`<${tag} delay="0"></${tag}>`);
    await page.evaluate(() => {
      window.heard = [];
      for (const name of ["game-move", "game-end"])
        document.addEventListener(name, ({ detail }) => heard.push(detail));
    });
    const board = boardOn(page, tag);
    const start = await board.element.evaluate((element) => element.position);
    const promised = Number((await board.text(".verdict")).match(/in (\d+) moves/)[1]);
    assert.equal(await board.finish(), "Alice wins!");
    const heard = await page.evaluate(() => heard);
    assert.deepEqual(heard.pop(), { winner: "Alice" });
    assert.equal(heard.length, promised);
    assert.deepEqual(
      heard.slice(0, 2).map(({ player }) => player),
      ["Alice", "Bob"],
    );
    assert.equal(heard.at(-1).position, await board.position());
    assert.equal(await board.element.evaluate((element) => element.position), start);
  });
}

browserTest("a person is picked up, shown where to go, and dragged", async ({ page, embed }) => {
  await embed(`<hill-game position="2 6* 9" bob="human"></hill-game>`);
  const board = boardOn(page, "hill-game");
  await board.cell(6).click();
  const targets = board.element.locator("[data-target]");
  assert.deepEqual(await targets.evaluateAll((all) => all.map((cell) => cell.dataset.cell)), [
    "3",
    "4",
    "5",
  ]);
  await page.keyboard.press("Escape");
  assert.equal(await targets.count(), 0);
  await board.cell(9).dragTo(board.cell(7));
  assert.equal(await board.position(), "2 6* 7 Bob");
  assert.equal(await board.element.getByRole("alert").count(), 0);
});

browserTest("an illegal move says why, and changes nothing", async ({ page, embed }) => {
  await embed(
    `<hill-game position="2 6* 9"></hill-game><stone-game position="W.B.W"></stone-game>`,
  );
  const [hill, stones] = [boardOn(page, "hill-game"), boardOn(page, "stone-game")];
  for (const [board, cells, cause] of [
    [hill, [4], /Nobody is on cell 4/],
    [hill, [6, 1], /cannot pass or land on the one on cell 2/],
    [hill, [8], /only climb/],
    [stones, [3], /Bob’s, and it is Alice’s turn/],
    [stones, [5], /no empty cell ahead/],
  ]) {
    for (const cell of cells) await board.cell(cell).click();
    assert.match(await board.text("[role=alert]"), cause);
  }
  const codes = await stones.element.evaluate((element) =>
    Promise.all(
      [{ from: 1, to: 4 }, { from: 1.5, to: 2 }, null].map((move) =>
        element.play(move).catch((error) => error.code),
      ),
    ),
  );
  assert.deepEqual(codes, ["move.wrong-landing", "move.not-cells", "move.not-cells"]);
  assert.deepEqual([await hill.position(), await stones.position()], ["2 6* 9", "W.B.W"]);
});

browserTest("a bad attribute is named, and the game goes on", async ({ page, embed }) => {
  await embed(`<hill-game position="2 6* 9" bob="human"></hill-game>`);
  const board = boardOn(page, "hill-game");
  await board.click({ from: 9, to: 8 });
  await board.set({ position: "<b>1</b>", hints: "allways" });
  assert.match(
    await board.text("[role=alert]"),
    /hints cannot be “allways”.*position: “<b>1<\/b>” is not a cell/,
  );
  await board.set({ position: "2 6* 9", hints: "off" });
  assert.equal(await board.element.getByRole("alert").count(), 0);
  assert.equal(await board.position(), "2 6* 8 Bob");
  await board.set({ position: "1 3*" });
  assert.equal(await board.position(), "1 3*");
});

browserTest("undo during the solver's turn lets no stale reply land", async ({ page, embed }) => {
  await page.clock.install();
  await embed(`<stone-game delay="30000"></stone-game>`);
  const board = boardOn(page, "stone-game");
  await board.click({ from: 1 });
  await board.button("Undo").click();
  await page.clock.runFor(60_000);
  assert.equal(await board.position(), "WW...BB");
  await board.button("Redo").click();
  await page.clock.runFor(60_000);
  assert.match(await board.position(), /^\.WW.B..$/);
});

browserTest("the list goes to any move, and the solver waits there", async ({ page, embed }) => {
  await embed(`<stone-game position="W......B" delay="0"></stone-game>`);
  const board = boardOn(page, "stone-game");
  for (const from of [1, 2]) {
    await board.click({ from });
    await eventually(() => board.text(".turn"), /Your turn/);
  }
  await board.button("Move 1, Alice: 1→2").click();
  await board.button("Let the solver move").waitFor();
  assert.equal(await board.position(), ".W.....B Bob");
  await board.button("Redo").click();
  assert.equal(await board.position(), ".W....B.");
  await board.button("Undo").click();
  assert.equal(await board.position(), "W......B");
});

browserTest("a preloaded line is stepped through one move at a time", async ({ page, embed }) => {
  await embed(`<hill-game position="1 3* 5" moves="5>4 3>2"></hill-game>`);
  const board = boardOn(page, "hill-game");
  for (const position of ["1 3* 5", "1 3* 4 Bob", "1 2* 4"]) {
    assert.equal(await board.position(), position);
    await board.button("Redo").click({ force: true });
  }
});

browserTest("a lost start offers to swap sides", async ({ page, embed }) => {
  await embed(`<hill-game position="1 2 4*" delay="0"></hill-game>`);
  const board = boardOn(page, "hill-game");
  await board.button("Swap sides").click();
  assert.equal(await board.finish(), "Bob wins!");
});

browserTest(
  "the verdict hides, and two people get an arrow when hints allow",
  async ({ page, embed }) => {
    await embed(`<hill-game bob="human"></hill-game>`);
    const board = boardOn(page, "hill-game");
    const arrows = board.element.locator("[data-kind=advice]");
    await board.button("Hide").click();
    assert.doesNotMatch(await board.text(".status"), /wins with/);
    assert.equal(await arrows.count(), 0);
    await board.button("Best move").click();
    await eventually(() => arrows.count(), 1);
    await board.set({ hints: "off" });
    assert.equal(await arrows.count(), 0);
  },
);

browserTest("a piece is seen going from its cell to the next", async ({ page, embed }) => {
  await embed(
    `<hill-game position="2 6* 9" bob="human"></hill-game><stone-game bob="human"></stone-game>`,
  );
  for (const [tag, move] of [
    ["hill-game", { from: 6, to: 3 }],
    ["stone-game", { from: 1, to: 3 }],
  ]) {
    const cells = await page.locator(tag).evaluate(async (board, move) => {
      await board.play(move);
      const piece = board.shadowRoot.querySelector("[data-arriving] .shapes > g");
      const [animation] = piece.getAnimations();
      return [0, animation.effect.getComputedTiming().endTime].map((time) => {
        animation.currentTime = time;
        piece.scrollIntoView();
        const { x, y, width, height } = piece.getBoundingClientRect();
        const under = board.shadowRoot.elementFromPoint(x + width / 2, y + height / 2);
        return Number(under.dataset.cell);
      });
    }, move);
    assert.deepEqual(cells, [move.from, move.to]);
  }
});

browserTest("a win gets confetti, and a loss none", async ({ page, embed }) => {
  await embed(
    `<hill-game id="won" position="3*"></hill-game><hill-game id="lost" position="3*" delay="0"></hill-game>`,
  );
  for (const [id, to, turn, cheered] of [
    ["won", 0, "Alice wins!", true],
    ["lost", 1, "Bob wins!", false],
  ]) {
    const board = boardOn(page, `hill-game#${id}`);
    await board.click({ from: 3, to });
    await eventually(() => board.text(".turn"), turn);
    assert.equal(await board.element.locator(".cheer").isVisible(), cheered);
  }
});
