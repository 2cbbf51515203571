// The Judge view: the judge's output for any input, and a test of the reader's own program.

import "./answers.ts";
import "./check.ts";
import { html, type TemplateResult } from "lit";
import { segmented } from "../controls.ts";
import type { Game } from "../games.ts";
import { PageElement } from "../view.ts";

class JudgeView extends PageElement {
  /** The games whose check has been on show. Each stays in the document, with its chosen case. */
  private readonly checked = new Set<Game>();

  protected override render(): TemplateResult {
    const { page } = this;
    const tool = page.fields.get("tool") === "check" ? "check" : "answers";
    if (tool === "check") this.checked.add(page.game);
    const tools: [string, string][] = [
      ["answers", page.say("judge.tool.answers")],
      ["check", page.say("judge.tool.check")],
    ];
    const check = (game: Game) =>
      html`<judge-check .page=${page} .game=${game} ?hidden=${tool !== "check" || game !== page.game}></judge-check>`;
    return html`
    ${segmented("judge-tool", page.say("judge.tools"), tools, tool, (tool) => page.remember({ tool }))}
    <judge-answers .page=${page} ?hidden=${tool !== "answers"}></judge-answers>
    ${[...this.checked].map(check)}`;
  }
}
customElements.define("judge-view", JudgeView);
