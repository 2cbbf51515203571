// A step that asks about a position, which the solver answers too.

import { html, type TemplateResult } from "lit";
import { type Analysis, analyse } from "../../index.ts";
import { createBoard } from "../games.ts";
import { button, type Content, foot, type Host, remark, Task } from "./task.ts";

type Answer = string | number;

interface Question {
  choices: Answer[];
  truth(analysis: Analysis<unknown>): unknown;
  /** The key of what to say to a wrong answer. */
  wrong: string;
}

const NUMBERS = [0, 1, 2, 3, 4, 5, 6, 7];

const QUESTIONS: Record<string, Question> = {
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

export class QuestionTask extends Task {
  private readonly game = this.host.step.game ?? this.host.page.game;
  private readonly question = QUESTIONS[this.host.step.task];
  private readonly board = createBoard(this.game);
  private answer?: Answer;

  constructor(host: Host) {
    super(host);
    Object.assign(this.board, { position: host.step.position, still: true, folded: true });
    this.showLine(host.step);
    host.page.keeper.keptText(this.name).then(({ text }) => {
      const kept = this.question.choices.find((choice) => String(choice) === text);
      if (kept !== undefined) this.give(kept);
    });
  }

  private showLine({ show, moves }: { show?: string; moves?: string }): void {
    Object.assign(this.board, { show, moves, step: moves?.split(" ").length });
  }

  private async give(answer: Answer): Promise<void> {
    const { board, host } = this;
    await board.ready;
    const truth = this.question.truth(await analyse(this.game, board.currentPosition));
    if (this.solved) return;
    [this.answer, this.solved] = [answer, answer === truth];
    host.page.keeper.keepText(this.name, String(answer));
    if (this.solved) this.showLine({ ...host.step, ...host.step.solved });
    // Bundles are easier to cross out once they are drawn.
    else if (host.step.task === "xor") board.show = "reason";
    host.requestUpdate();
  }

  render(onward: Content): TemplateResult {
    const { board, answer, question, solved } = this;
    const { say, lang } = this.host.page;
    if (board.lang !== lang) board.lang = lang;
    const verdict =
      answer === undefined
        ? null
        : remark(
            solved ? "right" : "wrong",
            say(solved ? "lesson.right" : question.wrong, { answer }),
          );
    const choices = question.choices.map((choice) => button(choice, () => this.give(choice)));
    return html`<div class="plate">${board}${foot(this.ask, verdict, solved ? onward : choices)}</div>`;
  }
}
