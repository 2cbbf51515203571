/** What each game is called: its element, and the catalogue keys of its title and rules. */

import type { GameName } from "./types.ts";

export const GAMES = ["hill", "stones"] as const satisfies GameName[];

export const NAMES: Record<GameName, { tag: string; title: string; rules: string }> = {
  hill: { tag: "hill-game", title: "hill.title", rules: "hill.rules" },
  stones: { tag: "stone-game", title: "stones.title", rules: "stones.rules" },
};
