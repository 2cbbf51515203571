// A test file to download, and a program's output for it set against the judge's.

import "./cases.ts";
import "./source.ts";
import { html, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { CaseList, type Findings } from "#core";
import { download } from "../controls.ts";
import { extraOf, type Game } from "../games.ts";
import { icon } from "../icons.ts";
import { PageElement } from "../view.ts";

/** Over a hundred times the right output. */
const LIMIT_MB = 5;

class JudgeCheck extends PageElement {
  @property({ attribute: false }) game!: Game;
  declare private list: CaseList;
  private language?: string;
  @state() private output = "";
  private findings?: Findings;

  protected override willUpdate(changed: PropertyValues): void {
    const { lang } = this.page;
    if (this.language !== lang) this.list = CaseList.testFile(this.game, lang);
    else if (!changed.has("output")) return;
    this.language = lang;
    this.findings = this.output.trim() ? this.list.compare(this.output) : undefined;
  }

  private read({ detail }: CustomEvent<string>): void {
    this.output = detail;
  }

  private summary({ slips, wrong }: Findings): TemplateResult {
    const { say } = this.page;
    const count = this.list.length;
    const slipList = html`<div class="alert">
      <h2>${say("judge.slips")}</h2>
      <ul>${slips.map((slip) => html`<li>${slip}</li>`)}</ul>
    </div>`;
    return html`${slips.length ? slipList : null}
      ${wrong.length ? html`<h2>${say("judge.wrong", { wrong: wrong.length })}</h2>` : null}
      ${slips.length || wrong.length ? null : html`<p class="note passed">${say("judge.all-right", { count })}</p>`}`;
  }

  protected override render(): TemplateResult {
    const { page, game, list, findings } = this;
    const { say } = page;
    const file = `${game}-tests.txt`;
    const cases = html`<judge-cases .page=${page} .game=${game} .list=${list} .wrong=${findings?.wrong}></judge-cases>`;
    return html`<div class="stack">
      <div class="card halves">
        <div class="stack steps">
          <div class="field">
            <span>${say("judge.step.download")}</span>
            <p>${say("page.judge.contents", { count: list.length, problem: extraOf(game, "contest").problem })}</p>
            <button class="button primary" @click=${() => download(file, list.input(0, list.length))}>
              ${icon("save")}${file}
            </button>
          </div>
          <div class="field">
            <span>${say("judge.step.run")}</span>
            <code>./solution &lt; ${file} &gt; output.txt</code>
            <small>${say("judge.step.command")} <code>hill-and-stones check ${game} -- ./solution</code></small>
          </div>
        </div>
        <text-source
          .page=${page}
          .name=${`judge.output.${game}`}
          .limitMb=${LIMIT_MB}
          .label=${say("judge.step.paste")}
          .hint=${say("judge.step.hint")}
          @text-change=${this.read}
        ></text-source>
      </div>
      <div class="stack" role="status">${findings ? this.summary(findings) : null}</div>
      ${findings?.wrong.length ? cases : null}
    </div>`;
  }
}
customElements.define("judge-check", JudgeCheck);
