// A step that is played on a board: find a winning move, win the game, or just try a move.

import { html, render, type TemplateResult } from "lit";
import type { GameElement } from "../../element/game-element.ts";
import { type Analysis, analyse } from "../../index.ts";
import { createBoard } from "../games.ts";
import { type Content, type Host, Task } from "./task.ts";

interface Kind {
  settings: Partial<GameElement>;
  /** Every task starts with Alice to move. */
  isSolved(now: Analysis<unknown>, start: string): boolean;
}

const KINDS: Record<string, Kind> = {
  move: {
    settings: { task: "find-win", controls: "hint", you: true },
    isSolved: ({ winner, toMove }) => winner === "Alice" && toMove === "Bob",
  },
  play: {
    settings: { controls: "undo restart hint aids", you: true },
    isSolved: ({ winner, best }) => winner === "Alice" && best === null,
  },
  explore: {
    settings: { controls: "undo restart", bob: "human" },
    isSolved: ({ position }, start) => position !== start,
  },
};

export class BoardTask extends Task {
  override readonly ends = this.host.step.task !== "explore";
  private readonly game = this.host.step.game ?? this.host.page.game;
  private readonly kind = KINDS[this.host.step.task];
  private readonly board = createBoard(this.game);

  constructor(host: Host) {
    super(host);
    const { position, moves, show } = host.step;
    const usual = { folded: true, verdict: "hidden", panels: "status notes", lang: host.page.lang };
    Object.assign(this.board, { position, moves, show }, usual, this.kind.settings);
    this.board.addEventListener("game-change", () => this.judge());
    host.page.keep(this.name, this.board).then(() => this.judge());
  }

  /** The position alone decides, so no praise outlives an undo or a new try. */
  private async judge(): Promise<void> {
    const { board, host } = this;
    const position = board.currentPosition;
    const now = await analyse(this.game, position, { maxMoves: 0 });
    if (board.currentPosition !== position) return;
    this.solved = this.kind.isSolved(now, board.position);
    if (host.step.solved?.show) {
      Object.assign(board, { show: this.solved ? host.step.solved.show : host.step.show });
    }
    host.requestUpdate();
  }

  render(onward: Content): TemplateResult {
    const { board, host } = this;
    if (board.lang !== host.page.lang) board.lang = host.page.lang;
    render(html`<span slot="caption" class="ask">${this.ask}</span>${onward}`, board);
    return html`${board}`;
  }
}
