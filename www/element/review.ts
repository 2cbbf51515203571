/** Goes back to each move that threw a win away, on a board of its own. */

import type { Table } from "#core";
import { type Host, Match } from "./match.ts";

export class Review {
  /** The board being tried, or `null` once all have been. */
  match: Match | null = null;
  index = -1;
  readonly steps: number[];
  readonly fixed = new Set<number>();
  readonly #game: Table;
  readonly #host: Host;

  constructor(host: Host, game: Table, steps: number[]) {
    this.steps = steps;
    this.#game = game;
    // The game itself has not changed, so the page hears nothing of these tries.
    this.#host = {
      ...host,
      emit: (name): void => {
        if (name === "game-answer" && this.match?.solved) this.fixed.add(this.index);
      },
    };
    this.next();
  }

  next(): void {
    this.dispose();
    const step = this.steps[++this.index];
    if (step !== undefined) {
      this.match = new Match(this.#host, this.#game.branch(step), {
        exercise: step,
        preloaded: false,
      });
    }
    this.#host.redraw();
  }

  dispose(): void {
    this.match?.dispose();
    this.match = null;
  }
}
