// Reading and writing the fields of a link.

import { say } from "../words.ts";
import type { Game } from "./games.ts";

/** The most characters in a link. */
export const LINK_LIMIT = 8000;

/** Begins every link and saved game that the page writes, and promises that `END` follows. */
export const SEAL = "link=2&";
/** No field's name may begin with these letters. */
const END = "&end";

export function seal(fields: string): string {
  return SEAL + fields + END;
}

/**
 * The fields inside a seal, without whatever has stuck to its end. Throws if it was cut short.
 * Text that has no seal, from the first release or written by hand, is all fields.
 */
export function unseal(text: string, lang: string): string {
  if (!text.startsWith("link=")) return text;
  const end = text.indexOf(END);
  if (end < 0) throw new Error(say(lang, "page.link.cut"));
  if (text.startsWith(SEAL)) return text.slice(SEAL.length, end);
  const version = new URLSearchParams(text).get("link")?.slice(0, 24) ?? "";
  throw new Error(say(lang, "link.version", { version }));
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

/** Without `seats`, the game has the usual ones. */
export function newGameText(game: Game, position: string, seats = {}): string {
  return String(new URLSearchParams({ v: "1", game, position, ...seats }));
}

/** The place of a view in a game. `own` are the view's own fields. */
export function viewText(view: string, game: Game, own: Record<string, string> = {}): string {
  return String(new URLSearchParams({ view, game, ...own }));
}

/** A game's moves may run to megabytes, so they are left unread. */
export function fieldsBesideMoves(text: string): URLSearchParams {
  return new URLSearchParams(text.replace(/&moves=[^&]*/, ""));
}
