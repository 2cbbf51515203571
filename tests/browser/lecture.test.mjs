// The example lecture, as the build ships it.

import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { analyse } from "../../lib/index.js";
import { assertAccessible } from "./support/axe.mjs";
import { boardOn } from "./support/board.mjs";
import { browserTest, dist } from "./support/harness.mjs";

browserTest("the lecture works from disk, and its boards bear out its text", async ({ page }) => {
  await page.goto(pathToFileURL(join(dist, "lecture.html")).href);
  const hill = (selector) => boardOn(page, `hill-game${selector}`);
  assert.equal(await hill("[hints=off]").finish(), "Alice wins!");

  assert.equal((await analyse("hill", await hill("[still]").position())).winner, "Bob");
  const line = hill("[moves]");
  for (let step = 1; step <= 4; step++) {
    await line.button("Redo").click();
    assert.equal((await analyse("hill", await line.position())).winner, "Bob");
  }

  const answers = [];
  for (const element of await page.locator("[task]").all()) {
    const position = await element.getAttribute("position");
    const exercise = hill(`[position="${position}"]`);
    const { winningMoves } = await analyse("hill", position);
    answers.push(winningMoves.map(({ from, to }) => `${from}>${to}`).sort());
    await exercise.click(winningMoves[0]);
    await exercise.element.getByText("Yes!").waitFor();
  }
  assert.deepEqual(answers, [["10>7"], ["2>1", "9>8"], ["5>3"]]);

  assert.match(await boardOn(page, "stone-game").text(".verdict"), /Alice wins/);
  assert.equal(await page.getByRole("alert").count(), 0);
  await assertAccessible(page);
});
