// The board of a stage, a puzzle or a challenge.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { analyse } from "../../../lib/index.js";
import { root } from "../../../scripts/commands.mjs";
import { eventually } from "./harness.mjs";

export const PHONE = { viewport: { width: 360, height: 640 } };
export const GAMES = JSON.parse(
  readFileSync(join(root, "www/wasm/games.ts"), "utf8").match(/LIST = (.*) as const/)[1],
);

export function pageBoard(page) {
  const element = page.locator("page-board > :last-child:visible");
  const read = (name) => element.evaluate((board, name) => board[name], name);
  const position = () => read("currentPosition");
  const waitForTurn = (side = "Alice") =>
    eventually(
      async () =>
        Boolean(await read("result")) || (await position()).endsWith("Bob") === (side === "Bob"),
      true,
    );
  const playBest = async () => {
    const tag = await read("localName");
    const { best } = await analyse(GAMES.find((game) => game.tag === tag).name, await position());
    await element.evaluate((board, move) => board.play(move), best);
  };
  return {
    element,
    position,
    playBest,
    async slide(from, to) {
      await element.locator("[data-cell]").first().waitFor();
      await waitForTurn();
      for (const cell of [from, to]) await element.locator(`[data-cell="${cell}"]`).click();
    },
    /** Plays the best moves to the end, and says who won. */
    async finish(side) {
      await eventually(() => read("still"), false);
      await element.evaluate((board) => board.setAttribute("delay", "0"));
      for (await waitForTurn(side); !(await read("result")); await waitForTurn(side))
        await playBest();
      return read("result");
    },
    /** Nothing scrolls, is folded away or lies off the screen, and no cell is too small to touch. */
    async assertFits(name) {
      await element.locator("[data-cell]").first().waitFor();
      const faults = () =>
        element.evaluate((board) => {
          const inside = [...board.shadowRoot.querySelectorAll("*")].filter((box) =>
            box.checkVisibility(),
          );
          const clips = (box) =>
            (box === document.documentElement ||
              /auto|scroll/.test(getComputedStyle(box).overflow)) &&
            (box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1);
          const isOut = (button) => {
            const { width, height, left, right, bottom } = button.getBoundingClientRect();
            return (
              Math.min(width, height) < 23.9 ||
              left < 0 ||
              right > innerWidth ||
              bottom > innerHeight
            );
          };
          const buttons = [...inside, ...board.children].filter(
            (box) => box.localName === "button",
          );
          return [
            ...[document.documentElement, ...inside].filter(clips),
            ...buttons.filter(isOut),
            ...inside.filter((box) => box.matches("[part~=fold], [data-page]")),
          ].map((box) => box.cloneNode().outerHTML);
        });
      await eventually(faults, []).catch(async () => assert.deepEqual(await faults(), [], name));
    },
  };
}
