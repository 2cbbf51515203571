// The two courses, and which of their steps are done. docs/lessons.md describes the data.

import type { Game } from "../games.ts";
import { store, stored } from "../storage.ts";
import hill from "./hill.json";
import stones from "./stones.json";

export type Question = "winner" | "xor" | "needs";

export interface Step {
  /** Links and stored progress hold this, so it never changes. */
  id: string;
  task: "move" | "play" | "take" | Question;
  position: string;
  moves?: string;
  show?: string;
  /** Draws the hill's heaps as plain Nim. */
  nim?: "plain" | "bundles";
  words: Record<"title" | "text" | "ask" | "after", string>;
}

export const COURSES = { hill, stones } as Record<Game, Step[]>;

/** Done since the page opened: all that is known where storage is refused. */
const doneNow = new Set<string>();

function allDone(): Set<string> {
  return new Set([...(stored("lessons")?.split(" ") ?? []), ...doneNow]);
}

export function isDone(game: Game, step: Step): boolean {
  return allDone().has(`${game}.${step.id}`);
}

export function markDone(game: Game, step: Step): void {
  doneNow.add(`${game}.${step.id}`);
  store("lessons", [...allDone()].join(" "));
}
