/** What the elements and the functions need of each game. src/games/mod.rs has the list. */

import type { ELEMENTS } from "#games";
import type { Move, Take } from "./types.ts";
import { refusal } from "./words.ts";

export type Definition = (typeof ELEMENTS)[number];
export type AnyGame = Definition["name"];

type PileGame = Extract<Definition, { moveFields: readonly ["pile", "count"] }>["name"];

/** The kind of move that a game has. A game of type `any` moves as the first two games do. */
export type MoveOf<Game extends AnyGame> = unknown extends Game
  ? Move
  : Game extends PileGame
    ? Take
    : Move;

/** A script's move in notation. Throws unless it has the game's two whole numbers. */
export function moveText({ moveFields }: Definition, move: unknown, lang: string): string {
  const numbers = moveFields.map((field) => (move as Record<string, number> | null)?.[field]);
  const [sign, code] = moveFields[0] === "pile" ? [":", "move.not-piles"] : [">", "move.not-cells"];
  if (numbers.some((number) => number !== Number(number) >>> 0)) throw refusal(lang, code);
  return numbers.join(sign);
}
