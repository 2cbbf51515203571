// The Judge view: the judge's output for any input, and a test of the reader's own program.

import "./answers.ts";
import "./check.ts";
import { html, type TemplateResult } from "lit";
import { segmented } from "../controls.ts";
import { GAMES, has } from "../games.ts";
import { PageElement } from "../view.ts";

class JudgeView extends PageElement {
  protected override render(): TemplateResult {
    const { page } = this;
    const tool = page.fields.get("tool") === "check" ? "check" : "answers";
    const tools: [string, string][] = [
      ["answers", page.say("judge.tool.answers")],
      ["check", page.say("judge.tool.check")],
    ];
    // All stay in the document, so that switching loses no text.
    const checks = GAMES.filter((game) => has(game, "contest")).map(
      (game) =>
        html`<judge-check .page=${page} .game=${game} ?hidden=${tool !== "check" || game !== page.game}></judge-check>`,
    );
    return html`
    ${segmented("judge-tool", page.say("judge.tools"), tools, tool, (tool) => page.remember({ tool }))}
    <judge-answers .page=${page} ?hidden=${tool !== "answers"}></judge-answers>
    ${checks}`;
  }
}
customElements.define("judge-view", JudgeView);
