// Plays a board as a person would.

import assert from "node:assert/strict";
import { analyse } from "../../../lib/index.js";
import { eventually } from "./harness.mjs";

export function boardOn(page, tag) {
  const element = page.locator(tag).first();
  const game = tag.startsWith("hill-game") ? "hill" : "stones";
  const cell = (number) => element.locator(`[data-cell="${number}"]`);
  const position = () => element.evaluate((board) => board.currentPosition);
  const click = async ({ from, to }) => {
    await cell(from).click();
    if (game === "hill") await cell(to).click();
  };
  const text = (selector) => element.locator(selector).first().innerText();
  return {
    element,
    cell,
    position,
    click,
    text,
    button: (name) => element.getByRole("button", { name, exact: true }),
    set: (properties) =>
      element.evaluate((board, all) => void Object.assign(board, all), properties),
    /** Plays the person's moves to the end: by default the best, by clicks. */
    async finish({ move = click, choose = (analysis) => analysis.best } = {}) {
      for (;;) {
        await eventually(() => text(".turn"), /Your turn|wins?!/);
        const analysis = await analyse(game, await position());
        if (!analysis.best) return text(".turn");
        await move(choose(analysis));
      }
    },
  };
}

/** Plays the first board of each kind to its end. Both must start as wins for the person. */
export async function winBoth(page) {
  for (const tag of ["hill-game", "stone-game"]) {
    assert.equal(await boardOn(page, tag).finish(), "Alice wins!");
  }
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}
