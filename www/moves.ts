/** Lists of moves, as objects. The wasm sends each as its two numbers. */

import * as core from "#core";
import type { Definition } from "./definitions.ts";

const FIRST_BATCH = 64;
const LARGEST_BATCH = 2 ** 23;

export function* movesIn<M>({ moveFields }: Definition, numbers: ArrayLike<number>): Generator<M> {
  for (let at = 0; at < numbers.length; at += 2) {
    yield { [moveFields[0]]: numbers[at], [moveFields[1]]: numbers[at + 1] } as M;
  }
}

/** A position may have a billion. Each batch starts from the first, so batches double in size. */
export function* legalMoves<M>(game: Definition, position: string): Generator<M> {
  for (let skip = 0; ; ) {
    const count = Math.min(skip + FIRST_BATCH, LARGEST_BATCH);
    const numbers = core.legalMoves(game.name, position, skip, count);
    yield* movesIn<M>(game, numbers);
    if (numbers.length < 2 * count) return;
    skip += count;
  }
}
