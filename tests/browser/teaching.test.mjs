import assert from "node:assert/strict";
import { boardOn } from "./support/board.mjs";
import { browserTest, eventually } from "./support/harness.mjs";

const cellsWith = (board, selector) =>
  board.element
    .locator(`.cell${selector}`)
    .evaluateAll((all) => all.map(({ dataset }) => Number(dataset.cell)));

browserTest("the hill's reason is drawn, lit both ways, and previewed", async ({ page, embed }) => {
  await embed(`<hill-game position="2 4 6* 9" delay="0"></hill-game>`);
  const board = boardOn(page, "hill-game");
  const brackets = board.element.locator(".bracket");
  await board.button("Why?").click();
  assert.deepEqual(await brackets.allTextContents(), ["heap of 1", "heap of 2"]);
  const total = () => board.element.locator(".total .caption").textContent();
  assert.equal(await total(), "xor 3");
  assert.deepEqual(await cellsWith(board, ":has(.counter)"), [3, 7, 8]);
  await brackets.nth(1).locator("text").hover();
  assert.deepEqual(await cellsWith(board, "[data-lit]"), [7, 8]);
  await board.cell(3).hover();
  assert.equal(await board.element.locator(".bracket[data-lit]").textContent(), "heap of 1");
  await board.cell(9).click();
  await board.cell(8).hover();
  assert.equal(await total(), "xor 0");
  assert.match(await board.text(".preview"), /1 xor 1 = 0/);
});

browserTest("a reply gives its reason", async ({ page, embed }) => {
  await embed(`<hill-game position="1000 2000 3000* 4000" delay="0"></hill-game>`);
  const board = boardOn(page, "hill-game");
  await board.element.evaluate((element) => element.play({ from: 3000, to: 2998 }));
  assert.match(
    await board.text("[data-kind=reply]"),
    /widened this gap by 2, so Bob stepped up behind/,
  );
});

browserTest("marks and hints come on request, in steps", async ({ page, embed }) => {
  await embed(`<hill-game position="2 4* 6 9"></hill-game>`);
  const board = boardOn(page, "hill-game");
  for (const [button, words] of [
    ["Hint", /You can win/],
    ["Next hint", /Look at the heap/],
    ["Next hint", /Play \d → \d/],
  ]) {
    await board.button(button).click();
    await eventually(() => board.text("[data-kind=hint]"), words);
  }
  await board.button("Mark moves").click();
  await eventually(() => cellsWith(board, ":has([data-verdict=win])"), [1, 8]);
  assert.deepEqual(await cellsWith(board, ":has([data-verdict=loss])"), [0, 3, 5, 7]);
});

browserTest("hints=off gives nothing away, even in labels", async ({ page, embed }) => {
  const options = `hints="off" show="reason marks arrow chart" panels="status notes moves" delay="0"`;
  await embed(
    `<hill-game position="1 2 4* 7 9" ${options}></hill-game><stone-game ${options}></stone-game>`,
  );
  for (const [tag, move] of [
    ["hill-game", { from: 4, to: 3 }],
    ["stone-game", { from: 2 }],
  ]) {
    const board = boardOn(page, tag);
    await board.click(move);
    await eventually(() => board.text(".turn"), /Your turn/);
    const markup = await board.element.evaluate(({ shadowRoot }) => shadowRoot.innerHTML);
    assert.doesNotMatch(markup, /\bwin|lose|loss|best|xor|heap|needs|advice|hint|swap/i);
  }
});

browserTest(
  "a review goes back to each lost win, and counts the ones fixed",
  async ({ page, embed }) => {
    await embed(`<hill-game position="2 4* 6 9" bob="human"></hill-game>`);
    const board = boardOn(page, "hill-game");
    for (const [from, to] of [
      [9, 7],
      [2, 0],
      [4, 0],
    ])
      await board.click({ from, to });
    await board.button("Chart").click();
    await board.element.getByRole("slider").click({ position: { x: 1, y: 20 } });
    assert.equal(await board.position(), "2 4* 6 9");
    await board.button("Move 3, Alice: 4→0").click();
    await board.button("Review").click();
    assert.match(await board.text(".live"), /Mistake 1 of 2, at move 1/);
    await board.click({ from: 4, to: 3 });
    await board.button("Try again").click();
    await board.click({ from: 2, to: 1 });
    assert.match(await board.text(".live"), /Yes! 2 → 1 wins/);
    await board.button("Next").click();
    await board.button("Skip this one").click();
    assert.match(await board.text(".live"), /1 of 2 fixed/);
    await board.button("Back to the game").click();
    assert.equal(await board.position(), "0* 6 7 Bob");
  },
);

browserTest("the language follows lang, with plurals", async ({ page, embed }) => {
  await embed(`<div lang="zh-CN"><hill-game position="3* 5"></hill-game></div>`);
  const board = boardOn(page, "hill-game");
  assert.match(await board.text(".turn"), /轮到你了/);
  await board.set({ lang: "en" });
  assert.match(await board.text(".verdict"), /in 1 move$/);
});

browserTest("an exercise's reason holds back the winning move", async ({ page, embed }) => {
  await embed(`<hill-game position="2 4 6* 9" task="find-win" show="reason"></hill-game>
    <stone-game position="WW....BB" task="find-win" show="reason"></stone-game>`);
  for (const [tag, figures] of [
    ["hill-game", /1 xor 2 = 3/],
    ["stone-game", /Alice needs 4/],
  ]) {
    await boardOn(page, tag).element.getByText("More", { exact: true }).click();
    const reason = () => boardOn(page, tag).text("[data-kind=reason]");
    await eventually(reason, figures);
    assert.doesNotMatch(await reason(), /→/);
  }
});
