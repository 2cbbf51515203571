// The courses. docs/lessons.md describes the data.

import WRITTEN from "#courses";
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
  /** The course that it is borrowed from, with its words and its tick. */
  from?: Game;
  position?: string;
  moves?: string;
  show?: string;
  /** What its board shows once it is solved. */
  solved?: { show?: string; moves?: string };
  table?: string;
  problems?: string[];
}

function whole(step: Step): Step {
  return { ...(step.from && WRITTEN[step.from].find(({ id }) => id === step.id)), ...step };
}

export const COURSES = Object.fromEntries(
  Object.entries(WRITTEN).map(([game, steps]) => [game, steps.map(whole)]),
);

/** What a finished step is stored as. */
export function progressName(game: Game, step: Step): string {
  return `${step.from ?? game}.${step.id}`;
}

export function keyOf(game: Game, step: Step, part: "title" | "text" | "ask" | "after"): string {
  return `lesson.${progressName(game, step)}.${part}`;
}
