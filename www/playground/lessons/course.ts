// The courses. docs/lessons.md describes the data.

import COURSES from "#courses";
import type { Game } from "../games.ts";

export interface Step {
  /** Links and stored progress hold this, so it never changes. */
  id: string;
  task:
    | ("move" | "play" | "explore")
    | ("winner" | "xor" | "needs")
    | ("outcomes" | "grundy")
    | ("code" | "problems");
  /** The game on its board, if not the course's own. */
  game?: Game;
  /** The start of its texts' keys, if they are another step's. */
  words?: string;
  position?: string;
  moves?: string;
  show?: string;
  /** What its board shows once it is solved. */
  solved?: { show?: string; moves?: string };
  table?: string;
  problems?: string[];
}

export { COURSES };

export function hasCourse(game: Game): boolean {
  return game in COURSES;
}

/** What a finished step is stored as. */
export function progressName(game: Game, step: Step): string {
  return `${game}.${step.id}`;
}

export function keyOf(game: Game, step: Step, part: "title" | "text" | "ask" | "after"): string {
  return `${step.words ?? `lesson.${game}.${step.id}`}.${part}`;
}
