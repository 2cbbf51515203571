/** What the elements and the functions need of each game. src/games/mod.rs has the list. */

import type { ELEMENTS } from "#games";
import type { Move, Take } from "./types.ts";
import { refusal } from "./words.ts";

export type Definition = (typeof ELEMENTS)[number];
export type AnyGame = Definition["name"];

/** The kind of move that a game has. */
export type MoveOf<Game extends AnyGame> = Game extends unknown
  ? Extract<Definition, { name: Game }>["moveFields"][0] extends "pile"
    ? Take
    : Move
  : never;

/** A script's move in notation. Throws unless it has the game's two whole numbers. */
export function moveText({ moveFields }: Definition, move: unknown, lang: string): string {
  const numbers = moveFields.map((field) => (move as Record<string, number> | null)?.[field]);
  const [sign, code] = moveFields[0] === "pile" ? [":", "move.not-piles"] : [">", "move.not-cells"];
  if (numbers.some((number) => number !== Number(number) >>> 0)) throw refusal(lang, code);
  return numbers.join(sign);
}
