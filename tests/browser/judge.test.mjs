import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { judge } from "../../lib/index.js";
import { assertAccessible } from "./support/axe.mjs";
import { boardOn } from "./support/board.mjs";
import { browserTest, eventually } from "./support/harness.mjs";
import { saved } from "./support/page.mjs";

const PASTES = join(import.meta.dirname, "..", "fixtures", "pastes");

const button = (page, name) => page.getByRole("button", { name, exact: true });
const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();
const box = (page) => page.locator("text-source textarea:visible");
const output = (page) => () => page.getByLabel("The judge’s output").inputValue();
const shown = (page, selector) => () =>
  page.locator(`.judge ${selector}:visible`).first().innerText();
const rows = (page) => page.locator("judge-cases:visible ol[aria-label=Cases] > li > button");
const position = (page) => () =>
  page
    .locator("judge-cases:visible :is(hill-game, stone-game)")
    .evaluate((board) => board.currentPosition);

/** Each file is its bytes, or a text and how often that repeats. */
async function drop(page, ...files) {
  const dataTransfer = await page.evaluateHandle((all) => {
    const transfer = new DataTransfer();
    for (const { bytes, text, times = 1 } of all) {
      transfer.items.add(
        new File([bytes ? new Uint8Array(bytes) : text.repeat(times)], "<b>in.txt"),
      );
    }
    return transfer;
  }, files);
  await box(page).dispatchEvent("drop", { dataTransfer });
}

browserTest(
  "an input gets its output, to copy or save, and each case opens with its reason",
  async ({ page, playground }) => {
    await playground("view=judge&game=hill");
    await assertAccessible(page);
    await button(page, "Try the sample").click();
    await eventually(output(page), "Bob\nAlice\n");
    assert.equal(await saved(page, "Save"), "Bob\nAlice\n");
    await button(page, "Copy").click();
    await eventually(() => page.evaluate(() => navigator.clipboard.readText()), "Bob\nAlice\n");

    await eventually(position(page), "1 2 4*");
    await rows(page).nth(1).click();
    await eventually(position(page), "100* 200");
    await page.getByText("Nobody is above the king").waitFor();
    await assertAccessible(page);
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

browserTest(
  "an error keeps the answers before it, and the text survives everything",
  async ({ page, playground }) => {
    const text = "HDU Stone Game\n3 1\n4 1\n4 2\n5 1";
    await playground("view=judge&game=hill");
    await box(page).fill(text);
    await choose(page, "Stones");
    await eventually(output(page), "Case 1: Bob\nCase 2: Alice 1\n");
    await eventually(shown(page, "[role=alert]"), /^Line 4: N = 4 and K = 2/);
    await eventually(shown(page, ".note"), /Skipped text on line 1/);
    await button(page, "Show line 4").click();
    const selected = ({ value, selectionStart, selectionEnd }) =>
      value.slice(selectionStart, selectionEnd);
    assert.equal(await box(page).evaluate(selected), "4 2");

    await choose(page, "Check my program");
    await page.getByRole("link", { name: "Play", exact: true }).click();
    await page.getByRole("link", { name: "Judge", exact: true }).click();
    await choose(page, "Get the answers");
    await page.getByLabel("Language").selectOption("zh");
    await eventually(shown(page, "[role=alert]"), /^第 4 行/);
    await eventually(() => page.url(), /view=judge&game=stones&tool=answers/);
    await page.reload();
    await eventually(() => box(page).inputValue(), text);
    await eventually(shown(page, "[role=alert]"), /^第 4 行/);
  },
);

browserTest(
  "glued digits are cut only when asked, and the paste comes back",
  async ({ page, playground }) => {
    const glued = await readFile(join(PASTES, "refused", "hill-glued.txt"), "utf8");
    await playground("view=judge&game=hill");
    await box(page).fill(glued);
    await eventually(shown(page, "[role=alert]"), /glued/);
    assert.deepEqual([await output(page)(), await box(page).inputValue()], ["", glued]);
    await assertAccessible(page);
    await button(page, "Use this input").click();
    await eventually(output(page), "Bob\nAlice\n");
    await button(page, "Remove").click();
    await eventually(() => box(page).inputValue(), glued);
  },
);

browserTest(
  "a dropped file may be UTF-16, and leaves the typed text alone",
  async ({ page, playground }) => {
    await playground("view=judge&game=hill");
    await box(page).fill("1 1 5");
    await drop(page, { bytes: [...(await readFile(join(PASTES, "same", "hill-utf16.txt")))] });
    await eventually(output(page), "Bob\nAlice\n");
    await page.getByText("<b>in.txt (1 KB)").waitFor();
    await drop(page, { text: "1" }, { text: "2" });
    await eventually(shown(page, "[role=alert]"), /one file at a time/);
    await drop(page, { bytes: [0x89, 0x50, 0x4e, 0x47, 0] });
    await eventually(shown(page, "[role=alert]"), /not readable as text/);
    await button(page, "Remove").click();
    await eventually(output(page), "Alice\n");
    assert.equal(await box(page).inputValue(), "1 1 5");
  },
);

browserTest(
  "a large file shows progress, can be cancelled, and lists a page at a time",
  async ({ page, playground }) => {
    await playground("view=judge&game=stones");
    // Pressed from inside the page, as the reading may be over before a click from here arrives.
    const cancelled = page.evaluate(
      () =>
        new Promise((resolve) => {
          const observer = new MutationObserver(() => {
            const bar = document.querySelector(".reading progress");
            if (!bar) return;
            observer.disconnect();
            resolve(bar.value);
            document.querySelector(".reading button").click();
          });
          observer.observe(document.body, { childList: true, subtree: true });
        }),
    );
    await drop(page, { text: "999999 499999\n", times: 500_000 });
    const share = await cancelled;
    assert.ok(share > 0 && share < 1);
    await page.getByText("Reading was cancelled.").waitFor();
    assert.equal(await output(page)(), "");

    await button(page, "Read again").click();
    await page.getByText("500,000 cases.").waitFor();
    assert.equal(await rows(page).count(), 8);
    await button(page, "Next page").click();
    await eventually(
      () => rows(page).first().innerText(),
      /^Case 9\s+999999 499999\s+Alice 499999/,
    );
    await page.getByLabel("Go to case").fill("499999");
    await page.keyboard.press("Enter");
    await eventually(shown(page, "[aria-current=true]"), /^Case 499,999\s/);
    await eventually(position(page), "W{499999}.B{499999}");
    assert.ok(
      (await saved(page, "Save")) === (await judge("stones", "999999 499999\n".repeat(500_000))),
    );
  },
);

browserTest(
  "a long paste stays out of the text box, and survives a reload",
  async ({ page, playground }) => {
    await playground("view=judge&game=stones");
    await box(page).evaluate((element) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", "3 1\n".repeat(200_000));
      element.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    });
    await page.getByText("200,000 cases.").waitFor();
    await page.reload();
    await page.getByText("Pasted text (800 KB)").waitFor();
    await page.getByText("200,000 cases.").waitFor();
  },
);

browserTest(
  "a wrong program's cases come smallest first, and can be played out",
  async ({ page, playground }) => {
    await playground("view=judge&game=hill&tool=check");
    const tests = await saved(page, "hill-tests.txt");
    await drop(page, { text: await judge("hill", tests) });
    await eventually(shown(page, ".passed"), /All 1,\d{3} answers are right/);

    // A program that forgets the rule for a king in second place.
    await drop(page, { text: await judge("hill", tests.replace(/^(\d*[3579]) 2$/gm, "$1 3")) });
    await eventually(shown(page, "h2"), /wrong answers, smallest case first/);
    assert.match(await rows(page).first().innerText(), /3 2 \/ 1 2 3\s+Bob\s+yours: Alice/);
    await assertAccessible(page);
    const board = boardOn(page.locator("judge-check"), "hill-game");
    assert.match(await board.finish(), /Bob wins/);

    await rows(page).filter({ hasText: "yours: Bob" }).first().click();
    await button(page, "Try to win as Bob").click();
    assert.match(await board.finish(), /Alice wins/);
  },
);

browserTest(
  "slips of format are not called wrong answers",
  async ({ page, playground }) => {
    await playground("view=judge&game=stones&tool=check");
    const right = await judge("stones", await saved(page, "stones-tests.txt"));
    for (const [text, slip] of [
      [right.toLowerCase(), /letter case/],
      [right.replace(/^Case \d+: /gm, ""), /lacks its case number/],
      [right.slice(right.indexOf("\n") + 1), /Too few lines/],
    ]) {
      await drop(page, { text });
      await eventually(shown(page, ".alert"), slip);
      assert.equal(await rows(page).count(), 0);
    }
    await button(page, "Remove").click();
    await box(page).fill("Case 1: Bob");
    await eventually(shown(page, ".alert"), /Too few lines: 1 answer for/);
    await drop(page, { text: "Bob\n", times: 2_000_000 });
    await eventually(shown(page, "[role=alert]"), /over 5 MB/);
    await assertAccessible(page);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  },
  { viewport: { width: 320, height: 640 } },
);
