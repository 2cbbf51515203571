// The games in progress, one of each kind, and the text that a link or a saved file holds for one.

import type { GameElement } from "../../element/game-element.ts";
import { createBoard, GAMES, type Game } from "../games.ts";
import { choice, LINK_LIMIT } from "../links.ts";
import { linkTo } from "./address.ts";

const SETTINGS = {
  alice: ["human", "solver"],
  bob: ["human", "solver"],
  hints: ["off", "on-request", "always"],
};
const SETTING_NAMES = Object.keys(SETTINGS) as (keyof typeof SETTINGS)[];

export class Games {
  readonly boards = Object.fromEntries(GAMES.map((game) => [game, createBoard(game)])) as Record<
    Game,
    GameElement
  >;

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

  link(game: Game): string | null {
    const fragment = this.fragment(game);
    return fragment && linkTo(fragment);
  }

  /**
   * Opens such a text and says which game it held, or rejects and changes nothing. The page has
   * no other way to replace a game in progress.
   */
  async open(text: string, lang: string): Promise<Game> {
    const fields = new URLSearchParams(text);
    const game = choice(fields, "game", GAMES, lang) ?? GAMES[0];
    const board = this.boards[game];
    const settings = SETTING_NAMES.map((name) => choice(fields, name, SETTINGS[name], lang));
    await board.open(text);
    SETTING_NAMES.forEach((name, index) => {
      if (settings[index]) Object.assign(board, { [name]: settings[index] });
    });
    return game;
  }
}
