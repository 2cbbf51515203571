/** All that is inside an element's shadow root, for one start position after another. */

import { render } from "lit/html.js";
import { Canvas, type Table } from "#core";
import type { Move } from "../types.ts";
import { say } from "../words.ts";
import { Board } from "./board.ts";
import { card } from "./card.ts";
import { type Host, Match } from "./match.ts";
import type { Scene } from "./parts.ts";
import { Review } from "./review.ts";

/** Cells unfolded on each side of a place chosen in the overview. */
const OVERVIEW_REACH = 8;

export interface Owner extends Host {
  restart(): void;
  setAttribute(name: string, value: string): void;
}

export class Widget {
  game: Match | undefined;
  review: Review | undefined;
  verdictHidden = false;
  /** Why the person's last action was refused. */
  complaint = "";
  readonly owner: Owner;
  readonly #root: ShadowRoot;
  readonly #board: Board;
  #canvas: Canvas | undefined;
  #listScrollDue = false;
  #scrollFrame = 0;
  #shown: { match: Match; step: number } | undefined;

  constructor(owner: Owner, root: ShadowRoot) {
    this.owner = owner;
    this.#root = root;
    this.#board = new Board({
      click: (cell): void => this.#click(cell),
      drop: (from, to): void => this.act((match) => match.play({ from, to })),
      choose: (cell): void => this.act(({ table }) => table.choose(cell)),
      unfold: (first): void => this.act(({ table }) => table.unfold(first)),
      page: (cell): void => this.lookAt(cell, 0),
      pointed: (): void => owner.redraw(),
    });
    new ResizeObserver(() => this.#scroll()).observe(this.#board.element);
  }

  /** The match on the board: a review's try, or else the game. */
  get match(): Match | undefined {
    return this.review?.match ?? this.game;
  }

  begin(table: Table, preloaded: boolean): void {
    const exercise = this.owner.settings().task === "find-win" ? table.length() : null;
    const aids = this.game?.exercise === null && exercise === null ? this.game.aids : undefined;
    this.endReview();
    this.game?.dispose();
    this.complaint = "";
    this.game = new Match(this.owner, table, { exercise, preloaded });
    if (aids) this.game.aids = aids;
  }

  /** Does something for the person, and shows why if it is refused. */
  act(action: (match: Match) => void): void {
    this.complaint = "";
    try {
      if (this.match) action(this.match);
    } catch (error) {
      if (!(error instanceof Error && "code" in error)) throw error;
      this.complaint = error.message;
    }
    this.owner.redraw();
  }

  #click(cell: number): void {
    const { still, picking } = this.owner.settings();
    if (picking) this.owner.emit("game-pick", { cell });
    if (still || picking) return;
    this.act((match) => {
      match.checkTurn();
      const move: Move | null = match.table.click(cell);
      if (move) match.play(move);
    });
  }

  lookAt(cell: number, reach = OVERVIEW_REACH): void {
    this.act(({ table }) => table.lookAt(cell, reach));
    this.#board.reveal(cell);
  }

  startReview(steps: number[]): void {
    if (this.game) this.review = new Review(this.owner, this.game.table, steps);
  }

  endReview(): void {
    this.review?.dispose();
    this.review = undefined;
  }

  draw(errors: string[]): void {
    const settings = this.owner.settings();
    const focused = this.#root.activeElement;
    const scene = this.#scene();
    render(
      card(scene, settings, [...errors, this.complaint].filter(Boolean), this.#board.element),
      this.#root,
    );
    // A button that has done its job may vanish; the keyboard must not fall out of the widget.
    if (focused && !focused.isConnected) {
      this.#root
        .querySelector<HTMLElement>('.primary, [tabindex="0"]')
        ?.focus({ preventScroll: true });
    }
    if (scene && (scene.match !== this.#shown?.match || scene.status.step !== this.#shown.step)) {
      this.#shown = { match: scene.match, step: scene.status.step };
      this.#listScrollDue = scene.status.length > 0;
    }
    // Measuring forces a layout, so a move and its quick reply share one.
    cancelAnimationFrame(this.#scrollFrame);
    this.#scrollFrame = requestAnimationFrame(() => this.#scroll());
  }

  /** Brings the latest move into sight. A hidden widget cannot scroll, so there it stays due. */
  #scroll(): void {
    this.#board.scroll();
    const current = this.#root.querySelector<HTMLElement>(".moves [aria-current]");
    if (!this.#listScrollDue || !current?.offsetHeight) return;
    this.#listScrollDue = false;
    current.closest("ol")?.scrollTo(0, current.offsetTop - 2 * current.offsetHeight);
  }

  #scene(): Scene | undefined {
    const [match, board, settings] = [this.match, this.#board, this.owner.settings()];
    if (!match) return undefined;
    this.#canvas ??= new Canvas(board.element);
    const canvas = this.#canvas;
    const moved = match === this.#shown?.match && match.table.step() !== this.#shown.step;
    if (moved) [board.cell, this.complaint] = [undefined, ""];
    match.table.point(board.cell, board.bracket);
    if (board.cursor !== undefined) match.table.setCursor(board.cursor);
    board.cursor = undefined;
    const status = board.redraw(() => match.refresh(canvas));
    if (status.lastMove && (moved || match !== this.#shown?.match))
      board.reveal(status.lastMove.to);
    // Once the hill has made room for brackets it stays there, or it would jump between moves.
    if (match !== this.#shown?.match) board.element.removeAttribute("data-bracketed");
    if (board.element.querySelector(".total")) board.element.setAttribute("data-bracketed", "");
    board.element.setAttribute("aria-label", status.title);
    return {
      widget: this,
      match,
      status,
      settings,
      say: (key, values) => say(settings.lang, key, values),
    };
  }

  /** Lets go of every timer and wasm object. The next drawing carries on from here. */
  park(): void {
    cancelAnimationFrame(this.#scrollFrame);
    this.endReview();
    this.game?.park();
    this.#canvas?.free();
    this.#canvas = undefined;
    this.#shown = undefined;
  }
}
