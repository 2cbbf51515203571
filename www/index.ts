/** The package's functions, for browsers and Node. */

import { Analyser, Judge } from "#core";
import { start } from "./core.ts";
import type { AnalyseOptions, Analysis, AnyGame, GameName, JudgeOptions, MoveOf } from "./types.ts";
import { refusal } from "./words.ts";

export type * from "./types.ts";

const MOST = 2 ** 32 - 1;
/** Characters read between two pauses. */
const CHUNK = 1 << 20;

async function pause(signal?: AbortSignal): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve));
  signal?.throwIfAborted();
}

async function begin(texts: Record<string, unknown>, options: AnalyseOptions): Promise<string> {
  await start();
  options.signal?.throwIfAborted();
  const lang = options.lang ?? "en";
  for (const [name, text] of Object.entries({ ...texts, lang })) {
    if (typeof text !== "string") throw refusal("en", "option.text", { name });
  }
  for (const name of ["budget", "maxMoves"] as const) {
    const value = options[name] ?? 0;
    if (!(Number.isInteger(value) || value === Infinity) || value < 0) {
      throw refusal(lang, "option.count", { name, word: String(value) });
    }
  }
  return lang;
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
  const [budget, maxMoves] = [options.budget, options.maxMoves].map(
    (count) => count && Math.min(count, MOST),
  );
  const analyser = new Analyser(game, position, lang, budget, maxMoves);
  try {
    for (;;) {
      const analysis = analyser.work() as Analysis | undefined;
      if (analysis) return analysis;
      await pause(options.signal);
    }
  } finally {
    analyser.free();
  }
}

/** The contest judge's output for `input`. */
export async function judge(
  game: AnyGame,
  input: string,
  options: JudgeOptions = {},
): Promise<string> {
  const reader = new Judge(game, await begin({ game, input }, options));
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
