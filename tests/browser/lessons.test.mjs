import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { analyse } from "../../lib/index.js";
import { root } from "../../scripts/commands.mjs";
import { assertAccessible } from "./support/axe.mjs";
import { boardOn } from "./support/board.mjs";
import { browserTest, eventually } from "./support/harness.mjs";
import { fragment, press } from "./support/page.mjs";

const read = (path) => readFileSync(join(root, path), "utf8");
const course = (game) => JSON.parse(read(`www/playground/lessons/${game}.json`));
const TAGS = { hill: "hill-game", stones: "stone-game" };
const PHONE = { viewport: { width: 320, height: 640 } };

const title = (page) => () => page.locator("h2:visible").innerText();
const alert = (page) => () => page.locator("main > .alert").innerText();
const doneCount = (page) => () => page.locator("learn-view [data-done]").count();
const boardIn = (page, view, game) => boardOn(page.locator(view), TAGS[game]);

async function solve(page, game, { task, position }) {
  const board = boardIn(page, "lesson-step", game);
  const { winner, reason } = await analyse(game, position);
  if (task === "take") {
    const heap = reason.heaps.findIndex((size) => (size ^ reason.xor) < size);
    const counters = page.locator(".counters").nth(heap).locator("button");
    await counters.nth(reason.heaps[heap] ^ reason.xor).click();
  } else if (task === "move") {
    await board.click((await analyse(game, await board.position())).best);
  } else if (task === "play") {
    await board.set({ delay: 0 });
    for (let now = await analyse(game, position); now.best; ) {
      await board.click(now.best);
      await eventually(() => board.text(".turn"), /Your turn|wins!|轮到你|获胜/);
      now = await analyse(game, await board.position());
    }
  } else {
    await press(page, String({ winner, xor: reason.xor, needs: reason.needs?.alice }[task]));
  }
}

async function walk(page, game, check) {
  for (const [index, step] of course(game).entries()) {
    await eventually(fragment(page), `view=learn&game=${game}&v=1&step=${step.id}`);
    await eventually(doneCount(page), index);
    await solve(page, game, step);
    await page.locator(".outcome .right").waitFor();
    await check(step);
    await page.locator(".outcome .primary").click();
  }
  await eventually(fragment(page), /^view=puzzles/);
  await page.locator('header a[href*="view=learn"]').click();
  await eventually(doneCount(page), course(game).length);
}

for (const game of Object.keys(TAGS)) {
  browserTest(`the ${game} course can be finished, and is remembered`, async (t) => {
    const { page, playground } = t;
    const audited = new Set();
    await playground(`view=learn&game=${game}`);
    await walk(page, game, async ({ task, id }) => {
      if (!audited.has(task)) await assertAccessible(page, id);
      audited.add(task);
    });
    await page.reload();
    await eventually(doneCount(page), course(game).length);
  });

  browserTest(
    `the ${game} course works on a phone, in Chinese, with storage that throws`,
    async ({ page, playground }) => {
      await page.addInitScript(() => {
        const get = () => {
          throw new DOMException("refused", "SecurityError");
        };
        for (const area of ["localStorage", "sessionStorage"])
          Object.defineProperty(window, area, { get });
      });
      await playground(`view=learn&game=${game}`);
      await walk(page, game, async ({ id }) => {
        assert.doesNotMatch(await page.locator("lesson-step").innerText(), /lesson\.|\*\*|the /);
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320, id);
      });
      await page.reload();
      await page.locator("lesson-step h2").waitFor();
      assert.equal(await doneCount(page)(), 0);
    },
    { ...PHONE, locale: "zh-CN" },
  );
}

browserTest("a wrong answer is explained, and finishes nothing", async ({ page, playground }) => {
  const correction = () => page.locator(".outcome .wrong").innerText();
  await playground("view=learn&game=hill&v=1&step=nim");
  await press(page, "Heap of 5: take 1");
  await eventually(correction, /leaves 3, 4/);
  await playground("view=learn&game=hill&v=1&step=king");
  await press(page, "Alice");
  await eventually(correction, /Not Alice/);

  await playground("view=learn&game=hill&v=1&step=second");
  const hill = boardIn(page, "lesson-step", "hill");
  await hill.click({ from: 4, to: 1 });
  await hill.button("Try again").waitFor();
  await playground("view=learn&game=stones&v=1&step=final");
  const stones = boardIn(page, "lesson-step", "stones");
  await stones.set({ delay: 0 });
  await stones.click({ from: 2 });
  assert.equal(await stones.finish(), "Bob wins!");
  assert.equal(await page.evaluate(() => localStorage.getItem("hill-and-stones.v1.lessons")), null);
});

browserTest("progress of version 1 resumes at the first step left to do", async (t) => {
  const saved = read("tests/fixtures/progress-v1.txt").trim();
  await t.page.addInitScript(
    (text) => localStorage.setItem("hill-and-stones.v1.lessons", text),
    saved,
  );
  await t.playground("view=learn&game=hill");
  await eventually(fragment(t.page), /step=pair$/);
  assert.equal(await doneCount(t.page)(), 3);
  await t.page.getByRole("radio", { name: "Stones" }).check();
  await eventually(fragment(t.page), /game=stones.*step=needs$/);
});

browserTest("a step survives a broken link and a change of language", async (t) => {
  const { page, playground } = t;
  await playground("view=learn&game=hill&v=1&step=final");
  const board = boardIn(page, "lesson-step", "hill");
  await board.set({ bob: "human" });
  await board.click({ from: 11, to: 10 });
  await playground("view=learn&game=hill&v=1&step=nowhere");
  await eventually(alert(page), /“step” cannot be “nowhere”/);
  await playground("view=learn&game=hill&v=1&step=final");
  await page.getByLabel("Language").selectOption("zh");
  await eventually(title(page), "战胜电脑");
  await board.button("悔棋").waitFor();
  assert.equal(await board.position(), "1 2 5* 6 10 Bob");
});

browserTest("a puzzle's link opens that puzzle, and leads to the next", async (t) => {
  const { page, playground } = t;
  const pinned = (key) =>
    read("tests/fixtures/puzzles-v1.txt").match(new RegExp(`^${key} (.*)$`, "m"))[1];
  for (const game of Object.keys(TAGS)) {
    await playground(`view=puzzles&game=${game}&v=1&level=2&seed=1`);
    const board = boardIn(page, "puzzles-view", game);
    await eventually(board.position, pinned(`${game} 2 1`));
    await board.click((await analyse(game, await board.position())).best);
    await page.locator("puzzles-view .onward .primary").click();
    await eventually(board.position, pinned(`${game} 2 2`));
    await page.getByRole("radio", { name: "Hard" }).check();
    await eventually(board.position, pinned(`${game} 3 2`));
  }
  await assertAccessible(page);
  await press(page, "Share");
  const link = () => page.locator("dialog input").inputValue();
  await eventually(link, /&view=puzzles&game=stones&v=1&level=3&seed=2&end$/);
  await press(page, "Close");

  for (const field of ["level=4", "seed=-1", "seed=4294967296", "v=2"]) {
    await playground(`view=puzzles&game=stones&${field}`);
    await eventually(alert(page), new RegExp(`cannot be “${field.split("=")[1]}”`));
    assert.equal(await title(page)(), "Puzzle 2");
  }

  await t.embed((await page.locator("puzzles-view pre").textContent()).split("\n")[1]);
  const embedded = boardOn(page, "stone-game");
  assert.equal(await embedded.position(), pinned("stones 3 2"));
  assert.match(await embedded.text(".turn"), /Find a winning move/);
});

browserTest("the map obeys the rule that it hides, and starts games", async (t) => {
  const { page, playground } = t;
  await playground("view=openings");
  const cells = page.locator("openings-view td a");
  await eventually(() => cells.count(), 49);
  for (const label of await cells.evaluateAll((all) => all.map((cell) => cell.title))) {
    const [n, k] = label.match(/\d+/g).map(Number);
    const alice = k > 1 && n === 2 * k + 1 ? `by ${k} different` : "by just one";
    assert.match(label, new RegExp(k === 1 && n % 2 ? "Bob wins" : `Alice wins, ${alice}`));
  }
  const rule = page.getByText("Bob wins only when");
  assert.equal(await rule.isVisible(), false);
  await page.getByText("Show the rule").click();
  assert.equal(await rule.isVisible(), true);
  await assertAccessible(page);
  await page.getByRole("link", { name: "N = 9, K = 2" }).click();
  await eventually(boardIn(page, "play-view", "stones").position, "WW.....BB");
  assert.ok(await page.locator("play-view stone-game").isVisible());
});
