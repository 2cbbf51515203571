// The address holds one game at most, and only a short one. The tab keeps both over a reload.

import { GAMES, type Games } from "./games.ts";
import { store, stored } from "./storage.ts";

/** `fragment` is the last one that the page wrote. */
export function keepGames(games: Games, fragment: string | null): void {
  const texts = GAMES.map((game) => games.text(game));
  store("games", [fragment, ...texts].join("\n"), "sessionStorage");
}

/** Reopens the kept games. Says whether they are at least as new as `fragment`. */
export async function restoreGames(games: Games, fragment: string, lang: string): Promise<boolean> {
  const [written, ...texts] = stored("games", "sessionStorage")?.split("\n") ?? [];
  // Taken once: after a crash, nothing older may pass for the game in progress.
  store("games", null, "sessionStorage");
  if (!fragment) return false;
  const opened = await Promise.allSettled(texts.map((text) => games.open(text, lang)));
  return written === fragment && opened.every(({ status }) => status === "fulfilled");
}
