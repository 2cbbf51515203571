import assert from "node:assert/strict";
import { boardOn } from "./support/board.mjs";
import { browserTest, eventually } from "./support/harness.mjs";

const nodes = (board) =>
  board.element.evaluate(({ shadowRoot }) => {
    const walker = document.createTreeWalker(shadowRoot);
    let count = 0;
    while (walker.nextNode()) count++;
    return count;
  });

browserTest("the DOM stays under 2,000 nodes with everything showing", async ({ page, embed }) => {
  const all = `hints="always" show="reason marks arrow chart" bob="human"`;
  await embed(`<hill-game ${all}></hill-game><stone-game ${all}></stone-game>`);
  const people = Array.from({ length: 1000 }, (_, rank) => 2 * rank + 2);
  const steps = (move) => Array.from({ length: 200 }, (_, index) => move(index)).join(" ");
  for (const [tag, position, moves] of [
    [
      "hill-game",
      `${people.join(" ")} 99999*`,
      steps((index) => `${people[index]}>${people[index] - 1}`),
    ],
    [
      "stone-game",
      `${"W.".repeat(1000)}${".B".repeat(1000)}`,
      steps((index) =>
        index % 2 ? `${4001 - index}>${4000 - index}` : `${index + 1}>${index + 2}`,
      ),
    ],
  ]) {
    const board = boardOn(page, tag);
    await board.set({ position, moves, step: 200 });
    await board.element
      .locator(tag === "hill-game" ? ".mark" : ".bracket")
      .first()
      .waitFor({ state: "attached" });
    assert.ok((await nodes(board)) < 2000, `${tag}: ${await nodes(board)}`);
  }
});

browserTest(
  "a fold opens, the overview jumps, and a destination can be typed",
  async ({ page, embed }) => {
    await embed(`<hill-game position="100 200* 90000" bob="human"></hill-game>`);
    const board = boardOn(page, "hill-game");
    await board.cell(100).click();
    await board.element.getByRole("button", { name: /empty, cells 1 to 98/ }).click();
    await board.cell(50).click();
    assert.equal(await board.position(), "50 200* 90000 Bob");
    await board.element.getByRole("slider").fill("45000");
    await board.cell(45_000).waitFor();
    const box = board.element.getByRole("textbox");
    await box.fill("200>49");
    await box.press("Enter");
    assert.match(await board.text("[role=alert]"), /cannot pass/);
    assert.equal(await box.inputValue(), "200>49");
    await box.fill("31337");
    await box.press("Enter");
    assert.equal(await board.position(), "50 200* 31337");
  },
);

browserTest(
  "a million cells: skip to the meeting, play out, undo, and reopen",
  async ({ page, embed }) => {
    await embed(`<stone-game position="W{450000}.{99999}B{450000}" delay="0"></stone-game>`);
    const board = boardOn(page, "stone-game");
    const meeting = ".{49999}W{450000}.B{450000}.{49999}";
    await board.button("Skip to the meeting").click();
    await eventually(board.position, meeting);
    const record = await board.element.evaluate((element) => element.record());
    await board.button("Undo").click();
    assert.equal(await board.position(), ".{49998}W{450000}...B{450000}.{49998}");
    await board.button("At the start").click();
    await eventually(board.position, "W{450000}.{99999}B{450000}");
    await board.element.evaluate((element, text) => element.open(text), record);
    assert.equal(await board.position(), meeting);
    await board.set({ position: "W{3}.{5000}B{3}" });
    await board.button("Play out").click();
    await eventually(() => board.text(".turn"), "Alice wins!");
  },
);

browserTest("a long standoff is decided, explained and played", async ({ page, embed }) => {
  await embed(`<stone-game position="W.B{3000}.W{3000}.B" show="reason" delay="0"></stone-game>`);
  const board = boardOn(page, "stone-game");
  await eventually(() => board.text(".verdict"), /Bob wins/);
  await board.element.getByText("More", { exact: true }).click();
  await eventually(() => board.text("[data-kind=reason]"), /standoff.*Alice has 3,000/);
  await board.element.evaluate((game) => game.play({ from: 6003, to: 6004 }));
  await eventually(() => board.text("[data-kind=reply]"), /Bob keeps the upper hand/);
});

browserTest(
  "when the window moves, the focus goes to the cell nearest its own",
  async ({ page, embed }) => {
    await embed(`<stone-game position="${"W.B.".repeat(100)}" bob="human"></stone-game>`);
    const board = boardOn(page, "stone-game");
    await board.cell(47).focus();
    await board.element.evaluate((game) => game.play({ from: 49, to: 50 }));
    await board.cell(70).waitFor();
    assert.equal(await board.element.locator(":focus").getAttribute("data-cell"), "47");
  },
);
