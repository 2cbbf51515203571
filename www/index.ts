/** The package's functions, for browsers and Node. */

import * as core from "#core";
import { ELEMENTS } from "#games";
import { begin, flag, limit, MOST, whole } from "./options.ts";
import { positionOf } from "./position.ts";
import type {
  AnalyseOptions,
  Analysis,
  AnyGame,
  FigureOptions,
  GameName,
  JudgeOptions,
  MoveOf,
  ParseOptions,
  Position,
  PuzzleOptions,
  PuzzlesOptions,
  Tags,
} from "./types.ts";

export type * from "./types.ts";

/** Every game, and the name of its element. */
export const tags = Object.fromEntries(ELEMENTS.map(({ name, tag }) => [name, tag])) as Tags;

/** Characters read between two pauses. */
const CHUNK = 1 << 20;

async function pause(signal?: AbortSignal): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve));
  signal?.throwIfAborted();
}

/** Calls a job of the wasm until it has a result, and lets the page breathe in between. */
async function finish<Result>(
  job: { work(): Result | undefined; free(): void },
  signal?: AbortSignal,
): Promise<Result> {
  try {
    for (;;) {
      const result = job.work();
      if (result) return result;
      await pause(signal);
    }
  } finally {
    job.free();
  }
}

/** A position to play on from, with the rules built in. */
export async function parse<Game extends AnyGame>(
  game: Game,
  position: string,
  options: ParseOptions = {},
): Promise<Position<Game>> {
  return positionOf(game, position, await begin({ game, position }, options));
}

/** Who wins `position`, by which moves, and why. */
export function analyse<Game extends AnyGame>(
  game: Game,
  position: string,
  options?: AnalyseOptions,
): Promise<Analysis<MoveOf<Game>>>;
// `ReturnType<typeof analyse>` reads the last signature, so that is the one first released.
export function analyse(
  game: GameName,
  position: string,
  options?: AnalyseOptions,
): Promise<Analysis>;
export async function analyse(
  game: AnyGame,
  position: string,
  options: AnalyseOptions = {},
): Promise<Analysis<unknown>> {
  const lang = await begin({ game, position }, options);
  const budget = limit("budget", options.budget, lang);
  const maxMoves = limit("maxMoves", options.maxMoves, lang);
  const analyser = new core.Analyser(game, position, lang, budget, maxMoves);
  return (await finish(analyser, options.signal)) as Analysis<unknown>;
}

/** A position that Alice, who is to move, wins by few of her moves. */
export async function puzzle(game: AnyGame, options: PuzzleOptions = {}): Promise<string> {
  await begin({ game }, options);
  return (await puzzles(game, { ...options, count: 1, lost: 0 }))[0];
}

/** Different puzzles. Rejects if the level has too few. */
export async function puzzles(game: AnyGame, options: PuzzlesOptions = {}): Promise<string[]> {
  const lang = await begin({ game }, options);
  const { level = 1, seed = Math.floor(Math.random() * (MOST + 1)), count = 1, lost = 0 } = options;
  const numbers = [
    whole("level", level, lang, "lesson.puzzle.no-level"),
    whole("seed", seed, lang, "option.number"),
    whole("count", count, lang, "option.count"),
    whole("lost", lost, lang, "option.count"),
  ] as const;
  return finish(new core.PuzzleSet(game, lang, ...numbers), options.signal);
}

/** The text of an SVG file that shows `position`, and says whose move it is. */
export async function figure(
  game: AnyGame,
  position: string,
  options: FigureOptions = {},
): Promise<string> {
  const lang = await begin({ game, position }, options);
  const [reason, arrow, plain] = (["reason", "arrow", "plain"] as const).map((name) =>
    flag(name, options[name], lang),
  );
  return core.figure(game, position, lang, reason, arrow, plain);
}

/** The contest judge's output for `input`. */
export async function judge(
  game: AnyGame,
  input: string,
  options: JudgeOptions = {},
): Promise<string> {
  const reader = new core.Judge(game, await begin({ game, input }, options));
  let output = "";
  try {
    for (let at = 0; at < input.length; at += CHUNK) {
      if (at > 0) await pause(options.signal);
      reader.feed(input.slice(at, at + CHUNK));
      output += reader.takeOutput();
    }
    reader.finish();
    return output + reader.takeOutput();
  } catch (error) {
    if (error instanceof Error && "line" in error)
      Object.assign(error, { output: output + reader.takeOutput() });
    throw error;
  } finally {
    const notes = reader.notes();
    reader.free();
    for (const note of notes) options.onNote?.(note);
  }
}
