/** One game in progress: whose seat is whose, the solver's timing, and what help is on. */

import type { Canvas, Status, Table } from "#core";
import type { GameEvents, Move, Player } from "../types.ts";
import { refusal } from "../words.ts";
import type { Aid, Seat, Settings } from "./settings.ts";

export interface Host {
  settings(): Settings;
  redraw(): void;
  revive(record: string): Table;
  emit<Name extends keyof GameEvents>(name: Name, detail: GameEvents[Name]["detail"]): void;
}

/** A play-out shows this many moves one by one, and then runs at full speed. */
const PACED_MOVES = 30;
const PACE_MS = 250;
const REDRAW_WHILE_RUNNING_MS = 100;
export const HINT_STEPS = 3;

export class Match {
  /** For a one-move exercise, the step at which the move is asked for. */
  readonly exercise: number | null;
  aids: Set<Aid>;
  hintStep = 0;
  /** Whether the exercise's answer wins, once it has been judged. */
  solved: boolean | undefined;
  readonly #host: Host;
  /** A record, while parked. */
  #table: Table | string;
  /** An author's line is stepped through one move at a time, whoever has the seats. */
  #preloaded: boolean;
  /** Moves that the solver is to make for whichever side, before it speeds up. */
  #playingOut: number | null = null;
  #invited = false;
  #onErrandEnd: (() => void) | null = null;
  #changedAt = performance.now();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: Host, table: Table, options: { exercise: number | null; preloaded: boolean }) {
    this.#host = host;
    this.#table = table;
    this.exercise = options.exercise;
    this.#preloaded = options.preloaded;
    this.aids = new Set(host.settings().show);
  }

  get table(): Table {
    if (typeof this.#table === "string") this.#table = this.#host.revive(this.#table);
    return this.#table;
  }

  seat(player: Player): Seat {
    const { alice, bob } = this.#host.settings();
    return this.exercise !== null ? "human" : player === "Alice" ? alice : bob;
  }

  get playingOut(): boolean {
    return this.#playingOut !== null || this.table.isRunning();
  }

  get answered(): boolean {
    return this.exercise !== null && this.table.step() > this.exercise;
  }

  /** Whether the solver will move without being asked. It waits while the person looks back. */
  get solverDue(): boolean {
    const { still, picking } = this.#host.settings();
    if (still || picking || this.table.isRunning() || this.table.result()) return false;
    const atEnd = this.table.step() === this.table.length();
    return (
      this.#playingOut !== null ||
      (this.seat(this.table.toMove()) === "solver" && (atEnd || this.#invited))
    );
  }

  shows(aid: Aid): boolean {
    return this.#host.settings().hints !== "off" && this.aids.has(aid);
  }

  /** Throws unless a person may move now. */
  checkTurn(): void {
    const code = this.#obstacle();
    if (code) throw refusal(this.#host.settings().lang, code);
  }

  #obstacle(): string | null {
    if (this.answered) return "move.task-done";
    if (this.table.result()) return "move.game-over";
    if (this.#host.settings().still) return null;
    return this.playingOut || this.seat(this.table.toMove()) === "solver"
      ? "move.solver-turn"
      : null;
  }

  play({ from, to }: Move): void {
    this.checkTurn();
    this.table.play(from, to);
    this.#moved();
  }

  goTo(step: number): void {
    this.stop();
    this.table.goTo(step);
    this.#afterErrand(() => this.#changed());
  }

  /** Back to a person's previous turn. */
  undo(): void {
    this.goTo(Math.max(0, this.table.step() - this.#stride()));
  }

  redo(): void {
    this.goTo(this.table.step() + this.#stride());
  }

  #stride(): number {
    const mover = this.table.toMove();
    const againstSolver =
      this.seat(mover) === "human" && this.seat(mover === "Alice" ? "Bob" : "Alice") === "solver";
    return againstSolver && !this.#preloaded ? 2 : 1;
  }

  /** Lets the solver move although later moves are on the list. */
  invite(): void {
    this.#invited = true;
    this.#host.redraw();
  }

  skip(): void {
    this.stop();
    this.table.skip();
    this.#afterErrand(() => this.#moved());
  }

  playOut(): void {
    this.#playingOut = PACED_MOVES;
    this.#host.redraw();
  }

  stop(): void {
    this.#playingOut = null;
    this.table.stop();
    this.#endErrand();
    this.#host.redraw();
  }

  #afterErrand(then: () => void): void {
    this.#onErrandEnd = then;
    this.#endErrand();
    this.#host.redraw();
  }

  #endErrand(): void {
    const then = this.#onErrandEnd;
    if (!then || this.table.isRunning()) return;
    this.#onErrandEnd = null;
    then();
  }

  #changed(): void {
    this.halt();
    this.#changedAt = performance.now();
    this.#invited = false;
    this.solved = undefined;
    if (this.exercise === null) this.hintStep = 0;
    this.#host.redraw();
    this.#host.emit("game-change", null);
  }

  #moved(): void {
    const [move, winner] = [this.table.lastMove(), this.table.result()];
    const player = this.table.toMove() === "Alice" ? "Bob" : "Alice";
    this.#preloaded = false;
    if (winner) this.#playingOut = null;
    if (move) this.#host.emit("game-move", { player, ...move, position: this.table.position() });
    if (winner) this.#host.emit("game-end", { winner });
    this.#changed();
  }

  /** Thinks briefly, draws the board, and arranges for whatever is left to do. */
  refresh(canvas: Canvas): Status {
    const { hints, lang, still, picking } = this.#host.settings();
    const turn = !still && !picking && !this.#obstacle();
    const hint = hints === "off" || !turn ? 0 : this.hintStep;
    const solverDue = this.solverDue;
    const reason = this.shows("reason") || hint >= 2;
    const arrow = (this.shows("arrow") && !solverDue) || hint === HINT_STEPS;
    const history =
      hints !== "off" &&
      this.exercise === null &&
      (this.shows("chart") || this.table.result() !== null);
    this.table.setLanguage(lang);
    this.table.show(
      reason,
      this.shows("marks") && !solverDue && !this.answered,
      arrow,
      history,
      turn,
    );
    const more = this.table.work();
    this.#endErrand();
    const status = this.table.draw(canvas);
    this.#judgeAnswer(status);

    this.halt();
    if (this.solverDue && status.canReply) {
      const { delay } = this.#host.settings();
      const pause = this.#playingOut === null ? delay : Math.min(delay, PACE_MS);
      this.#timer = setTimeout(() => this.#reply(), this.#changedAt + pause - performance.now());
    } else if (more) {
      this.#keepWorking(performance.now());
    }
    return status;
  }

  #keepWorking(drawnAt: number): void {
    this.#timer = setTimeout(() => {
      const findings = this.table.findings();
      const more = this.table.work();
      const news = this.table.isRunning()
        ? performance.now() - drawnAt > REDRAW_WHILE_RUNNING_MS
        : this.table.findings() !== findings || this.#onErrandEnd !== null;
      if (more && !news) this.#keepWorking(drawnAt);
      else this.#host.redraw();
    });
  }

  #reply(): void {
    if (this.#playingOut === 0) {
      this.#playingOut = null;
      this.table.playOut();
      this.#afterErrand(() => this.#moved());
    } else if (this.table.reply()) {
      if (this.#playingOut !== null) this.#playingOut--;
      this.#moved();
    }
  }

  #judgeAnswer({ verdict, toMove, lastMove }: Status): void {
    if (!this.answered || !verdict || !lastMove || this.solved !== undefined) return;
    this.solved = verdict.winner !== toMove;
    this.#host.emit("game-answer", { ...lastMove, solved: this.solved });
  }

  /** Cancels whatever is timed. The next refresh arranges it again. */
  halt(): void {
    clearTimeout(this.#timer);
  }

  /** Gives up the timer and the wasm's memory until the table is next needed. */
  park(): void {
    if (typeof this.#table === "string") return;
    this.stop();
    const record = this.#table.record() as string;
    this.dispose();
    this.#table = record;
  }

  dispose(): void {
    this.halt();
    if (typeof this.#table !== "string") this.#table.free();
  }
}
