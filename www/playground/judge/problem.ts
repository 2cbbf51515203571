import { NAMES } from "../../names.ts";
import type { Say } from "../../words.ts";
import { extraOf, type Game } from "../games.ts";

/** A problem's number with its game, since few know all five numbers. */
export function problemName(say: Say, game: Game): string {
  const { problem } = extraOf(game, "contest");
  return say("judge.problem", { name: problem, game: say(NAMES[game].title) });
}
