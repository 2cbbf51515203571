// The Openings view: who wins each start of the Stone Game, for a class to guess the rule from.

import "./styles/openings.css";
import { html, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { type Analysis, analyse } from "../index.ts";
import { newGameText } from "./links.ts";
import { prose } from "./prose.ts";
import { PageElement } from "./view.ts";

const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

const LENGTHS = range(3, 15);
const STONES = range(1, 7);

const OUTCOMES = {
  one: "lesson.map.one",
  several: "lesson.map.several",
  bob: "lesson.map.bob",
};
type Outcome = keyof typeof OUTCOMES;

function outcomeOf({ winner, winningMoves }: Analysis): Outcome {
  return winner === "Bob" ? "bob" : winningMoves.length > 1 ? "several" : "one";
}

function mark(outcome: Outcome, count?: number): TemplateResult {
  return html`<span class="mark ${outcome}" aria-hidden="true">${outcome === "several" ? count : null}</span>`;
}

class OpeningsView extends PageElement {
  @state() private analyses = new Map<string, Analysis>();

  protected override async firstUpdated(): Promise<void> {
    const analyses = new Map<string, Analysis>();
    for (const n of LENGTHS) {
      for (const k of STONES.filter((k) => 2 * k < n)) {
        const opening = `W{${k}}.{${n - 2 * k}}B{${k}}`;
        // An opening's winning moves cost no budget, and its length is not wanted.
        analyses.set(`${n} ${k}`, await analyse("stones", opening, { budget: 0 }));
      }
    }
    this.analyses = analyses;
  }

  private cell(n: number, k: number): TemplateResult {
    const { say } = this.page;
    const analysis = this.analyses.get(`${n} ${k}`);
    if (!analysis) return html`<td></td>`;
    const [outcome, count] = [outcomeOf(analysis), analysis.winningMoves.length];
    const label = say("lesson.map.cell", { n, k, outcome: say(OUTCOMES[outcome], { count }) });
    const href = `#${newGameText("stones", analysis.position)}`;
    return html`<td><a href=${href} title=${label} aria-label=${label}>${mark(outcome, count)}</a></td>`;
  }

  protected override render(): TemplateResult {
    const { say } = this.page;
    const row = (n: number) =>
      html`<tr><th scope="row">${n === LENGTHS[0] ? "N = " : ""}${n}</th>${STONES.map((k) => this.cell(n, k))}</tr>`;
    return html`
      <div class="words">
        <h2>${say("lesson.map.title")}</h2>
        <p>${say("lesson.map.text")}</p>
        <ul>
          <li>${mark("one")}${say("lesson.map.one")}</li>
          <li>${mark("several", 2)}${say("lesson.map.several.key")}</li>
          <li>${mark("bob")}${say("lesson.map.bob")}</li>
        </ul>
      </div>
      <div class="card"><table aria-label=${say("lesson.map.title")}>
        <thead><tr><th scope="row">K =</th>${STONES.map((k) => html`<th scope="col">${k}</th>`)}</tr></thead>
        <tbody>${LENGTHS.map(row)}</tbody>
      </table></div>
      <div class="words">
        <div class="ask">${prose(say("lesson.map.ask"))}</div>
        <details><summary>${say("lesson.map.reveal")}</summary>${prose(say("lesson.map.rule"))}</details>
      </div>`;
  }
}
customElements.define("openings-view", OpeningsView);
