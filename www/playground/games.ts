// The list of games, as the playground uses it.

import type { GameElement } from "../element/game-element.ts";
import { type AnyGame, type Entry, GAMES, NAMES } from "../names.ts";

export { GAMES };
export type Game = AnyGame;

/** What a game may lack. */
type Extra = "setup" | "puzzles" | "stages" | "contest";

export function has(game: Game, extra: Extra): boolean {
  return NAMES[game][extra] !== null;
}

/** For a view or a dialog that is offered only where the game `has` this. */
export function extraOf<Name extends Extra>(game: Game, extra: Name): NonNullable<Entry[Name]> {
  return NAMES[game][extra] as NonNullable<Entry[Name]>;
}

export function createBoard(game: Game): GameElement {
  return document.createElement(NAMES[game].tag) as GameElement;
}
