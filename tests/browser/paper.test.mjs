// SVG figures and worksheets.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { analyse } from "../../lib/index.js";
import { assertAccessible } from "./support/axe.mjs";
import { browserTest, eventually } from "./support/harness.mjs";
import { press, saved, select } from "./support/page.mjs";

const crowd = Array.from({ length: 300 }, (_, index) => 3 * index + 1).join("+");
const WORKSHEET = readFileSync(new URL("../fixtures/worksheet-v1.txt", import.meta.url), "utf8");

/** Opens an SVG file by itself, and reads its words and those that stick out of it. */
async function readFigure({ context, host }, svg) {
  const page = await context.newPage();
  await page.goto(host("/figure.svg", svg, { "content-type": "image/svg+xml" }));
  const figure = await page.evaluate(() => {
    const edge = document.documentElement.getBoundingClientRect();
    const sticksOut = (text) => {
      const { left, right, top, bottom } = text.getBoundingClientRect();
      return left < edge.left || right > edge.right || top < edge.top || bottom > edge.bottom;
    };
    const texts = [...document.querySelectorAll("text")];
    const words = (all) => all.map((text) => text.textContent);
    return { title: document.title, words: words(texts), cut: words(texts.filter(sticksOut)) };
  });
  await page.close();
  return figure;
}

browserTest("any position saves as a figure that stands alone", async (tools) => {
  const { page, playground } = tools;
  for (const [fields, title, plain, reason] of [
    ["game=hill&position=2+4+6*+9", "Climbing the Hill: 2 4 6* 9", "Alice to move", "xor 3"],
    [`game=hill&position=${crowd}+1000000000*`, "Climbing the Hill: 1 4", "are not shown", "heap"],
    ["game=stones&position=WW...BB", "The Stone Game: WW...BB", "Alice (white)", "Bob needs 3"],
    ["game=stones&position=W{3}.{999994}B{3}", "The Stone Game: WWW.{", "empty", "needs 999,994"],
  ]) {
    await playground(`v=1&${fields}`);
    await press(page, "Figure");
    const bare = await readFigure(tools, await saved(page, "Save SVG"));
    await page.getByLabel("Show the reason").check();
    const explained = await readFigure(tools, await saved(page, "Save SVG"));
    const has = ({ words }, text) => words.some((word) => word.includes(text));
    assert.ok(bare.title.startsWith(title), bare.title);
    assert.deepEqual(
      [has(bare, plain), has(bare, reason), has(explained, reason)],
      [true, false, true],
    );
    assert.deepEqual([...bare.cut, ...explained.cut], []);
    await press(page, "Close");
  }
  await press(page, "Figure");
  await assertAccessible(page, "Figure");
});

const titles = (page, sheet) => () => page.locator(`.${sheet} svg > title`).allTextContents();
const answers = (page) => () => page.locator(".answers li strong").allInnerTexts();

browserTest("a worksheet of version 1 prints its answers on their own page", async (tools) => {
  const { page, playground } = tools;
  await playground(WORKSHEET.trim());
  await eventually(answers(page), [
    "Winning move: 5→3",
    "Winning moves: 2→1, 9→8",
    "Alice has no winning move in this position.",
  ]);
  assert.deepEqual(await titles(page, "questions")(), await titles(page, "answers")());
  assert.doesNotMatch(await page.locator(".questions").textContent(), /xor|heap|→/);
  await assertAccessible(page, "Worksheet");

  const pages = (await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g);
  assert.equal(pages.length, 2);
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.getByRole("button").count(), 0);
});

browserTest("a worksheet is drawn at random, or typed", async ({ page, playground }) => {
  await playground("game=stones");
  await page.getByRole("link", { name: "Print a worksheet" }).click();
  await select(page, "Puzzles", "12");
  await eventually(async () => new Set(await titles(page, "questions")()).size, 12);
  const drawn = await titles(page, "questions")();
  for (const [index, answer] of (await answers(page)()).entries()) {
    const { best, winner, toMove } = await analyse("stones", drawn[index].split(": ")[1]);
    assert.ok(winner === toMove && answer.includes(`${best.from}→${best.to}`), drawn[index]);
  }
  await eventually(() => new URL(page.url()).hash.split("%2C").length, 12);
  await page.reload();
  await eventually(titles(page, "questions"), drawn);

  await page.getByText("Choose the positions yourself").click();
  const field = page.getByLabel("Positions, one a line");
  await field.fill("W..B\n\nW<b>B");
  await page.getByText(/^Line 3: .*</).waitFor();
  assert.equal(await field.inputValue(), "W..B\n\nW<b>B");
  assert.deepEqual(await titles(page, "questions")(), drawn);
  await field.fill("W..B\n\nW..W.B");
  await eventually(answers(page), ["Winning move: 1→2", "Winning move: 4→5"]);
});
