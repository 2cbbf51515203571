// The address holds one game at most, and only a short one. The tab keeps them all over a reload.

import { GAMES } from "../games.ts";
import { currentFragment } from "./address.ts";
import type { Games } from "./games.ts";
import { store, stored } from "./storage.ts";

/** `fragment` is the last one that the page wrote. */
export function keepGames(games: Games, fragment: string | null): void {
  const texts = GAMES.flatMap((game) => games.text(game) ?? []);
  // Any other address is a link that was refused, and a reload should try it again.
  const shown = fragment === currentFragment() ? fragment : "";
  store("games", [shown, ...texts].join("\n"), "sessionStorage");
}

/** Reopens the kept games. Says whether they are at least as new as `fragment`. */
export async function restoreGames(games: Games, fragment: string, lang: string): Promise<boolean> {
  const [written, ...texts] = stored("games", "sessionStorage")?.split("\n") ?? [];
  // Taken once: after a crash, nothing older may pass for the game in progress.
  store("games", null, "sessionStorage");
  if (!fragment) return false;
  const opened = await Promise.allSettled(texts.map((text) => games.open(text, lang)));
  // A reload takes the address as it was when asked for, which may be a move behind.
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const current = written === fragment || (arrival?.type === "reload" && Boolean(written));
  return current && opened.every(({ status }) => status === "fulfilled");
}
