// Reading and writing the fields of a link.

import { say } from "../words.ts";
import type { Game } from "./games.ts";

/** The most characters in a link. */
export const LINK_LIMIT = 8000;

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
