// WCAG 2.2 AA in every state of the elements, and meaning that needs no colour or motion.

import assert from "node:assert/strict";
import { assertAccessible } from "./support/axe.mjs";
import { boardOn } from "./support/board.mjs";
import { browserTest } from "./support/harness.mjs";

const FOLLOW_SYSTEM = `<meta name="color-scheme" content="light dark">`;
const AIDS = 'show="reason marks arrow chart"';
const crowd = Array.from({ length: 300 }, (_, index) => 3 * index + 1).join(" ");

const press =
  (...names) =>
  async (board) => {
    for (const name of names) await board.button(name).click();
  };
const LOST = 'position="1 2* 5" moves="5>4 4>3 1>0 2>0" step="4"';

/** Each state's element, what is done to it, and what must then show. */
const STATES = {
  play: [
    ["hill-game", "", null, "Your turn"],
    ["stone-game", 'lang="zh"', null, "轮到你"],
    ["hill-game", `position="2 6* 9" ${AIDS}`, (board) => board.cell(6).click(), "xor"],
    ["stone-game", `moves="2>3 6>5" step="1" ${AIDS}`, null, "Let the solver move"],
    ["stone-game", `position="W.W..B.B" bob="human" ${AIDS}`, null, "Best move"],
    ["hill-game", "", press("Hint", "Next hint", "Next hint"), "Play "],
    ["stone-game", "", press("Hide"), "Who wins is hidden"],
    ["hill-game", 'position="1 2 4*"', null, "Swap sides"],
  ],
  "ends, reviews and exercises": [
    ["hill-game", `${LOST} ${AIDS}`, null, "Bob wins!"],
    ["hill-game", LOST, press("Review"), "Mistake 1"],
    ["hill-game", LOST, press("Review", "Skip this one"), "Review finished"],
    ["hill-game", 'position="1 2* 5" task="find-win"', (b) => b.click({ from: 5, to: 3 }), "Yes!"],
    ["hill-game", 'position="1 2* 5" task="find-win"', (b) => b.click({ from: 5, to: 4 }), "Not "],
  ],
  "long boards, figures and errors": [
    ["hill-game", `position="${crowd} 1000000000*" ${AIDS}`, null, "Find the king"],
    ["stone-game", `position="W{300}.{999400}B{300}" ${AIDS}`, null, "Skip to the meeting"],
    ["hill-game", 'still show="reason arrow"', null, "Hilltop"],
    ["stone-game", 'still position="W.W.W.W.W.W.B.B.B.B.B.B.B.B.B.B"', null, "32"],
    ["hill-game", "picking", null, "Hilltop"],
    ["stone-game", "", (board) => board.cell(4).click(), "There is no stone"],
    ["hill-game", 'position="3 3*" hints="of"', null, "Two people"],
  ],
};

for (const [group, states] of Object.entries(STATES)) {
  browserTest(`axe finds nothing in ${group}, light or dark`, async ({ page, embed }) => {
    const tags = states.map(([tag, given], index) => `<${tag} id="b${index}" ${given}></${tag}>`);
    await embed(FOLLOW_SYSTEM + tags.join(""));
    for (const [index, [tag, , act, words]] of states.entries()) {
      const board = boardOn(page, `${tag}#b${index}`);
      await act?.(board);
      await board.element.getByText(words).first().waitFor();
    }
    await assertAccessible(page, `${group}, wide`);
    await page.setViewportSize({ width: 320, height: 700 });
    await assertAccessible(page, `${group}, at 320 px`);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  });
}

/** Each element's middle, as light and dark alone: true where it stands out from its ground. */
async function silhouettes(page, elements) {
  const pictures = [];
  for (const element of elements) pictures.push((await element.screenshot()).toString("base64"));
  return page.evaluate((all) => {
    const silhouette = async (picture) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${picture}` });
      await image.decode();
      const canvas = new OffscreenCanvas(40, 40).getContext("2d");
      canvas.filter = "grayscale(1)";
      canvas.drawImage(image, 0, 0, 40, 40);
      const greys = canvas.getImageData(0, 0, 40, 40).data.filter((_, index) => index % 4 === 0);
      const ground = greys.toSorted()[greys.length / 2];
      return Array.from(greys, (grey) => Math.abs(grey - ground) > 40);
    };
    return Promise.all(all.map(silhouette));
  }, pictures);
}

for (const forcedColors of ["none", "active"]) {
  browserTest(
    `without colour (forced colours: ${forcedColors}), things differ by shape or text`,
    async ({ page, embed }) => {
      await embed(`<style>main { --hs-cell-size: 60px; --hs-person: black; --hs-king: black }</style>
        <hill-game position="3 6* 12" moves="12>9" step="1"  still></hill-game>
        <stone-game position="W..B" still></stone-game>
        <hill-game id="marked" position="1 2* 5" show="marks"></hill-game>`);
      const [hill, stones] = [boardOn(page, "hill-game"), boardOn(page, "stone-game")];
      // Every cell differs by its number and its scenery, which say nothing of its contents.
      await page
        .locator(".number, .behind, .front")
        .evaluateAll((all) => all.map((part) => part.remove()));
      const difference = async (...cells) => {
        const [one, two] = await silhouettes(page, cells);
        return one.filter((dark, index) => dark !== two[index]).length;
      };
      assert.equal(await difference(hill.cell(4), hill.cell(7)), 0, "two empty cells are alike");
      for (const [what, ...cells] of [
        ["a person from an empty cell", hill.cell(3), hill.cell(4)],
        ["the king from a person", hill.cell(6), hill.cell(3)],
        ["who has just moved", hill.cell(9), hill.cell(3)],
        ["where that move began", hill.cell(12), hill.cell(4)],
        ["white from black", stones.cell(1), stones.cell(4)],
        ["a white stone from an empty cell", stones.cell(1), stones.cell(2)],
      ]) {
        assert.ok((await difference(...cells)) >= 8, `cannot tell ${what}`);
      }

      const marked = boardOn(page, "hill-game#marked");
      await marked.cell(5).click();
      const sign = (cell) =>
        marked
          .cell(cell)
          .locator(".mark")
          .evaluate((mark) => getComputedStyle(mark, "::before").content);
      assert.match(await sign(3), /✓/);
      assert.match(await sign(4), /✕/);
    },
    { forcedColors, reducedMotion: "reduce" },
  );
}

browserTest("with reduced motion, nothing moves", async ({ page, embed }) => {
  const longest = async (reducedMotion) => {
    await page.emulateMedia({ reducedMotion });
    await embed(`<hill-game position="3*"></hill-game>`);
    return page.locator("hill-game").evaluate(async (board) => {
      await board.play({ from: 3, to: 0 });
      const all = board.shadowRoot.getAnimations();
      return Math.max(0, ...all.map(({ effect }) => effect.getComputedTiming().endTime));
    });
  };
  assert.ok((await longest("no-preference")) > 0);
  assert.equal(await longest("reduce"), 0);
});
