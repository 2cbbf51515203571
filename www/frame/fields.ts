// The iframe page's address: `embed.html#v=1&game=hill&position=1+3*+5&hints=off`.

import { GameElement } from "../element/game-element.ts";
import { FLAGS } from "../element/settings.ts";
import { type AnyGame, GAMES } from "../names.ts";
import { refusal } from "../words.ts";

export type Attributes = Record<string, string>;

const VERSION = "1";
const ON = ["", "true", "1"];
const OFF = ["false", "0"];

export function writeFields(game: AnyGame, attributes: Attributes): string {
  return String(new URLSearchParams({ v: VERSION, game, ...attributes }));
}

/** Throws if the address is at fault. The attributes' values are for the element to check. */
export function readFields(
  fields: URLSearchParams,
  lang: string,
): { game: AnyGame; attributes: Attributes } {
  const { v = VERSION, game: name = "hill", ...attributes } = Object.fromEntries(fields);
  if (v !== VERSION) throw refusal(lang, "link.version", { version: v.slice(0, 24) });
  const game = GAMES.find((known) => known === name.trim().toLowerCase());
  if (!game)
    throw refusal(lang, "option.game", { word: name.slice(0, 24), choices: GAMES.join(", ") });

  const known = ["v", "game", ...GameElement.observedAttributes];
  const stranger = Object.keys(attributes).find((field) => !known.includes(field));
  if (stranger !== undefined) {
    throw refusal(lang, "frame.field", { word: stranger.slice(0, 24), choices: known.join(", ") });
  }
  for (const name of FLAGS) {
    const word = attributes[name]?.toLowerCase() ?? "false";
    if (OFF.includes(word)) delete attributes[name];
    else if (!ON.includes(word)) {
      throw refusal(lang, "option.choice", {
        name,
        word: word.slice(0, 24),
        choices: "true, false",
      });
    }
  }
  return { game, attributes };
}

/** Gives `board` these attributes and no others. The game goes on unless its start changes. */
export function setAttributes(board: Element, attributes: Attributes): void {
  for (const name of GameElement.observedAttributes) {
    const value = attributes[name];
    if (value === undefined) board.removeAttribute(name);
    else board.setAttribute(name, value);
  }
}
