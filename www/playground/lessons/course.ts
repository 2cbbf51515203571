// The courses. docs/lessons.md describes the data.

import COURSES from "#courses";
import type { Game } from "../games.ts";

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

export { COURSES };

export function hasCourse(game: Game): boolean {
  return game in COURSES;
}

/** What a finished step is stored as. */
export function progressName(game: Game, step: Step): string {
  return `${game}.${step.id}`;
}
