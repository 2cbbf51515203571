/** The package's public types. */

/** The two games of the first release. `AnyGame` names every game. */
export type GameName = "hill" | "stones";
export type { AnyGame, MoveOf } from "./definitions.ts";
export type Player = "Alice" | "Bob";

/** A move, in cells. */
export interface Move {
  from: number;
  to: number;
}

/** A move in a game of piles, which count from 1. */
export interface Take {
  pile: number;
  count: number;
}

/** A figure for each player. */
export interface Both {
  alice: number;
  bob: number;
}

/** Why the verdict holds. The wording of `text` may change between releases. */
export type Reason = { text: string } & (
  | { kind: "over" | "king-first" }
  | {
      kind: "nim";
      /** In the order of the board. A hill's are from the top, its people paired from the bottom. */
      heaps: number[];
      xor: number;
      /** The value of the xor's highest bit, or 0. */
      bit: number;
    }
  | {
      kind: "race" | "duel" | "clinch" | "march" | "raid" | "standoff";
      /** Advances that each side needs to get stuck. */
      needs: Both;
      /** The opponent's need less the mover's. */
      lead: number;
      emptyCells: number;
      /** Spare moves in the duel, now or on arrival. */
      inHand: Both | null;
    }
);

/** `M` is the game's kind of move. */
export interface Analysis<M = Move> {
  /** The position in its normal spelling. */
  position: string;
  toMove: Player;
  /** Under best play. */
  winner: Player;
  /** The move that the solver plays; `null` when the game is over. */
  best: M | null;
  winningMoves: M[];
  winningMovesComplete: boolean;
  /** Moves left when the winner hurries and the loser stalls; `null` where not known exactly. */
  movesToEnd: number | null;
  reason: Reason;
}

export interface AnalyseOptions {
  /** The language of reasons and errors. Default: English. */
  lang?: string;
  /** Positions to examine for `movesToEnd`, and again for `winningMoves`. Default: 1,000,000. */
  budget?: number;
  /** The most winning moves to list. Default: 1,000. */
  maxMoves?: number;
  signal?: AbortSignal;
}

export type JudgeOptions = Pick<AnalyseOptions, "lang" | "signal"> & {
  /** Told about whatever was skipped, such as a title line. */
  onNote?: (note: string) => void;
};

/** What bad input rejects with. */
export interface InputError extends Error {
  code: string;
}

export interface JudgeError extends InputError {
  line: number;
  /** The answers to the cases before the fault. */
  output: string;
  /** The input with its line breaks restored, where digits look glued together. */
  suggestion?: string;
}

export interface MoveDetail extends Move {
  player: Player;
  /** The position that the move left. */
  position: string;
}

export interface GameEvents<M = Move> {
  "game-move": CustomEvent<M & Omit<MoveDetail, keyof Move>>;
  "game-end": CustomEvent<{ winner: Player }>;
  /** The line, the place in it, a seat or `hints` changed. */
  "game-change": CustomEvent<null>;
  /** The answer to `task="find-win"` has been judged. */
  "game-answer": CustomEvent<M & { solved: boolean }>;
  /** A cell of a `picking` board was clicked. */
  "game-pick": CustomEvent<{ cell: number }>;
}
