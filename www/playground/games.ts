// The two games in progress, and the text that a link or a saved file holds for one.

import type { GameElement } from "../element/game-element.ts";
import { NAMES } from "../names.ts";
import { say } from "../words.ts";
import { LINK_LIMIT, linkTo } from "./address.ts";

export const GAMES = ["hill", "stones"] as const;
export type Game = (typeof GAMES)[number];

const SETTINGS = {
  alice: ["human", "solver"],
  bob: ["human", "solver"],
  hints: ["off", "on-request", "always"],
};
type Setting = keyof typeof SETTINGS;
export const SETTING_NAMES = Object.keys(SETTINGS) as Setting[];

export function createBoard(game: Game): GameElement {
  return document.createElement(NAMES[game].tag) as GameElement;
}

/** The field `name`, if present. Throws if it is none of `choices`. */
export function choice<Word extends string>(
  fields: URLSearchParams,
  name: string,
  choices: readonly Word[],
  lang: string,
): Word | undefined {
  const word = fields.get(name);
  const found = choices.find((known) => known === word);
  if (word === null || found) return found;
  const values = { name, word: word.slice(0, 24), choices: choices.join(", ") };
  throw new Error(say(lang, "page.link.choice", values));
}

export function newGameText(game: Game, position: string): string {
  return String(new URLSearchParams({ v: "1", game, position }));
}

export class Games {
  readonly boards = { hill: createBoard("hill"), stones: createBoard("stones") };

  /** The game with its seats and hints; null if that is longer than `limit`. */
  text(game: Game, limit?: number): string | null {
    const board = this.boards[game];
    const settings = SETTING_NAMES.map((name) => `&${name}=${board[name]}`).join("");
    const record = board.record(limit && limit - settings.length);
    return record && record + settings;
  }

  /** The same text, if a link can hold it. */
  fragment(game: Game): string | null {
    return this.text(game, LINK_LIMIT - linkTo("").length);
  }

  /** Opens such a text, or rejects and changes nothing. */
  async open(text: string, lang: string): Promise<void> {
    const fields = new URLSearchParams(text);
    const board = this.boards[choice(fields, "game", GAMES, lang) ?? "hill"];
    const settings = SETTING_NAMES.map((name) => choice(fields, name, SETTINGS[name], lang));
    await board.open(text);
    SETTING_NAMES.forEach((name, index) => {
      if (settings[index]) Object.assign(board, { [name]: settings[index] });
    });
  }
}
