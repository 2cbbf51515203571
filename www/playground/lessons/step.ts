// One step of a course: its words, its board, and the solver's check of the answer.

import { html, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import type { GameElement } from "../../element/game-element.ts";
import { type Analysis, analyse, type GameEvents, type GameName } from "../../index.ts";
import { createBoard } from "../games.ts";
import { prose } from "../prose.ts";
import { PageElement } from "../view.ts";
import type { Question, Step } from "./course.ts";
import { nimBoard } from "./nim.ts";

const NUMBERS = [0, 1, 2, 3, 4, 5, 6, 7];

const QUESTIONS: Record<
  Question,
  { choices: (string | number)[]; truth(analysis: Analysis): unknown; wrong: string }
> = {
  winner: {
    choices: ["Alice", "Bob"],
    truth: ({ winner }) => winner,
    wrong: "lesson.wrong.winner",
  },
  xor: {
    choices: NUMBERS,
    truth: ({ reason }) => "xor" in reason && reason.xor,
    wrong: "lesson.wrong.xor",
  },
  needs: {
    choices: NUMBERS,
    truth: ({ reason }) => "needs" in reason && reason.needs.alice,
    wrong: "lesson.wrong.needs",
  },
};

const BOARDS: Partial<Record<Step["task"], Partial<GameElement>>> = {
  move: { task: "find-win", controls: "hint", panels: "notes" },
  play: { controls: "undo restart hint aids review", panels: "status notes" },
};

/** Shows one step for its whole life, and sends `step-solved`. */
class LessonStep extends PageElement {
  @property({ attribute: false }) step!: Step;
  /** What to offer once the step is solved. */
  @property({ attribute: false }) onward!: TemplateResult | null;
  @state() private board?: GameElement;
  @state() private analysis?: Analysis;
  @state() private heaps: number[] = [];
  @state() private solved = false;
  /** Says what was wrong with the last answer, in the language of the moment. */
  @state() private correction?: () => string;

  protected override async firstUpdated(): Promise<void> {
    const { task, position, moves, show, nim } = this.step;
    if (!nim) {
      const settings = BOARDS[task] ?? { still: true };
      this.board = Object.assign(createBoard(this.page.game), { position, moves, show }, settings);
      this.board.addEventListener("game-answer", (event) => {
        const { solved } = (event as GameEvents["game-answer"]).detail;
        this.board?.classList.toggle("missed", !solved);
        if (solved) this.judge(true);
      });
      this.board.addEventListener("game-end", (event) => {
        const { winner } = (event as GameEvents["game-end"]).detail;
        if (task === "play" && winner === "Alice") this.judge(true);
      });
    }
    // Only the verdict and its figures are wanted, so spare the search for the game's length.
    this.analysis = await analyse(this.page.game as GameName, position, { budget: 1000 });
    if ("heaps" in this.analysis.reason) this.heaps = this.analysis.reason.heaps;
  }

  private async judge(right: boolean, correction?: () => string): Promise<void> {
    this.solved = right;
    this.correction = right ? undefined : correction;
    // The brackets show what the reader has just counted.
    const counted = this.board?.still || this.heaps.length > 0;
    if (right && counted && this.board) this.board.show = "reason";
    if (right) this.dispatchEvent(new Event("step-solved"));
    await this.updateComplete;
    this.querySelector<HTMLElement>(".outcome .primary")?.focus({ preventScroll: true });
    this.querySelector(".outcome")?.scrollIntoView({ block: "nearest" });
  }

  /** Taking counters is a move of that pair's lower person, which the solver can judge. */
  private take(heap: number, count: number): void {
    const from = Number.parseInt(this.step.position.split(" ")[2 * heap + 1], 10);
    const wins = this.analysis?.winningMoves.some(
      (move) => move.from === from && move.to === from - count,
    );
    const left = this.heaps.with(heap, this.heaps[heap] - count);
    if (wins) this.heaps = left;
    this.judge(wins === true, () => {
      const { say } = this.page;
      const list = (first: string, second: string) => say("lesson.list", { first, second });
      return say("lesson.wrong.take", { heaps: left.map(String).reduce(list) });
    });
  }

  private choices(): TemplateResult | null {
    const { analysis, solved } = this;
    const question = QUESTIONS[this.step.task as Question];
    if (!question || !analysis) return null;
    const choice = (answer: string | number) => {
      const right = answer === question.truth(analysis);
      const pick = () => this.judge(right, () => this.page.say(question.wrong, { answer }));
      return html`<button class="button ${solved && right ? "chosen" : ""}" ?disabled=${solved} @click=${pick}>${answer}</button>`;
    };
    return html`<div class="choices">${question.choices.map(choice)}</div>`;
  }

  protected override render(): TemplateResult {
    const { say, lang } = this.page;
    const { words, nim, task } = this.step;
    if (this.board && this.board.lang !== lang) this.board.lang = lang;
    const take = task === "take" && !this.solved ? this.take.bind(this) : undefined;
    // A board that can be played on says so itself.
    const cheer = BOARDS[task] ? null : html`<strong>${say("lesson.right")}</strong>`;
    const praise = html`<div class="note right">${cheer}${prose(say(words.after))}</div>`;
    const correction = this.correction && html`<p class="note wrong">${this.correction()}</p>`;
    return html`
      <div class="words">
        <h2 tabindex="-1">${say(words.title)}</h2>
        ${prose(say(words.text))}
        <p class="ask">${say(words.ask)}</p>
      </div>
      <div class="exhibit">${nim ? nimBoard(say, this.heaps, nim === "bundles", take) : this.board}</div>
      <div class="outcome">
        ${this.choices()}
        <div role="status">${this.solved ? praise : correction}</div>
        ${this.solved ? this.onward : null}
      </div>`;
  }
}
customElements.define("lesson-step", LessonStep);
