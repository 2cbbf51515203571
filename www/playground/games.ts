// The games, as the playground uses them.

import type { GameElement } from "../element/game-element.ts";
import { GAMES, NAMES } from "../names.ts";

export { GAMES };
export type Game = (typeof GAMES)[number];

export function createBoard(game: Game): GameElement {
  return document.createElement(NAMES[game].tag) as GameElement;
}
