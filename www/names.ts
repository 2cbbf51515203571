/** The games, as src/games/mod.rs lists them. Words are catalogue keys. */

import { LIST } from "#games";
import type { AnyGame } from "./definitions.ts";

export type Entry = (typeof LIST)[number];
export type { AnyGame };

export const GAMES: AnyGame[] = LIST.map(({ name }) => name);

export const NAMES = Object.fromEntries(LIST.map((entry) => [entry.name, entry])) as Record<
  AnyGame,
  Entry
>;
