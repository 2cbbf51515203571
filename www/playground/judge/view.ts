// The Judge view: the judge's output for any input, and a test of the reader's own program.

import "./answers.ts";
import "./check.ts";
import { html, type TemplateResult } from "lit";
import { segmented } from "../controls.ts";
import { GAMES } from "../games.ts";
import type { Page, View } from "../view.ts";

function render(page: Page): TemplateResult {
  const tool = page.fields.get("tool") === "check" ? "check" : "answers";
  const tools: [string, string][] = [
    ["answers", page.say("judge.tool.answers")],
    ["check", page.say("judge.tool.check")],
  ];
  // All stay in the document, so that switching loses no text.
  const checks = GAMES.map(
    (game) =>
      html`<judge-check .page=${page} .game=${game} ?hidden=${tool !== "check" || game !== page.game}></judge-check>`,
  );
  return html`<div class="stack judge">
    ${segmented("judge-tool", page.say("judge.tools"), tools, tool, (tool) => page.remember({ tool }))}
    <judge-answers .page=${page} ?hidden=${tool !== "answers"}></judge-answers>
    ${checks}
  </div>`;
}

export const judgeView: View = { name: "judge", label: "judge.view", render };
