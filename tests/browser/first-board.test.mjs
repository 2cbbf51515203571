// What a first visit shows, and lets one do, before the page's script has come.

import assert from "node:assert/strict";
import { browserTest, eventually } from "./support/harness.mjs";
import { PHONE, pageBoard } from "./support/page-board.mjs";

/** Opens the playground without its script, and returns what lets that come. */
async function withoutPage(page, origin) {
  const held = new Promise((hold) => page.route("**/playground.js*", hold));
  await page.goto(origin, { waitUntil: "commit" });
  await page.locator(".poster [data-cell]").first().waitFor();
  return async () => {
    await (await held).continue();
    await page.unroute("**/playground.js*");
    await page.locator("main:not([aria-busy=true])").waitFor();
  };
}

const cell = (page, number) => page.locator(`[data-cell="${number}"]`);

async function climb(page, from, to) {
  await page.locator(`[data-cell="${from}"][data-movable]`).click();
  await cell(page, to).click();
}

browserTest("before any script has come, there is a picture", async ({ page, origin }) => {
  await page.route(/(playground|first-board)\.js/, (route) => route.fulfill({ body: "" }));
  await page.goto(origin);
  assert.ok(await page.locator(".poster .king").isVisible());
  await page.goto(`${origin}/?#view=learn`);
  assert.ok(await page.getByText("Hill & Stones", { exact: true }).isVisible());
  assert.ok(await page.locator(".poster .king").isHidden());
});

for (const viewport of [PHONE.viewport, { width: 1280, height: 720 }]) {
  browserTest(
    `at ${viewport.width} px the first board plays, and the page takes over its place, game and hand`,
    async ({ page, origin }) => {
      const arrive = await withoutPage(page, origin);
      await climb(page, 5, 4);
      await page.locator('[data-cell="4"][data-movable]').click();
      const before = await cell(page, 4).boundingBox();
      await arrive();
      await page.locator('hill-game [data-cell="4"][data-chosen]:focus').waitFor();
      assert.equal(await pageBoard(page).position(), "2 4*");
      const after = await cell(page, 4).boundingBox();
      assert.ok(Math.hypot(after.x - before.x, after.y - before.y) < 12, "the board jumped");
      await page.reload();
      await eventually(pageBoard(page).position, "2 4*");
    },
    { viewport },
  );
}

browserTest("a move that awaits its reply gets it from the page", async ({ page, origin }) => {
  await page.clock.install();
  const arrive = await withoutPage(page, origin);
  await page.clock.pauseAt(Date.now() + 60_000);
  await climb(page, 5, 4);
  await arrive();
  await eventually(pageBoard(page).position, "3 4* Bob");
  await page.clock.resume();
  await eventually(pageBoard(page).position, "2 4*");
});

browserTest("a stage won before the page has come is won", async ({ page, origin }) => {
  const arrive = await withoutPage(page, origin);
  for (const from of [5, 4, 3, 2]) await climb(page, from, from > 2 ? from - 1 : 0);
  await arrive();
  await page.getByRole("button", { name: "Next stage" }).waitFor();
  await page.getByRole("button", { name: "Stage 1 of" }).click();
  await page.getByRole("dialog").getByRole("img").waitFor();
});
