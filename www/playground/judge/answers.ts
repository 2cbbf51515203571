// The judge's output for an input, read a piece at a time so that the page stays alive.

import "./cases.ts";
import "./source.ts";
import { html, type PropertyValues, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { CaseList } from "#core";
import type { JudgeError } from "../../types.ts";
import { download } from "../controls.ts";
import { extraOf } from "../games.ts";
import { icon } from "../icons.ts";
import { type Page, PageElement } from "../view.ts";
import type { TextSource } from "./source.ts";

const LIMIT_MB = 100;
/** Characters read between two pauses. */
const PIECE = 1 << 20;
const LINES_SHOWN = 1000;
/** The whole output may be too long for one string. */
const LINES_A_PART = 100_000;

interface Result {
  list: CaseList;
  error?: JudgeError;
}

function outputOf(list: CaseList): Blob {
  const parts = [];
  for (let start = 0; start < list.length; start += LINES_A_PART) {
    parts.push(new Blob([list.output(start, start + LINES_A_PART)]));
  }
  return new Blob(parts);
}

class JudgeAnswers extends PageElement {
  private text = "";
  @state() private result?: Result;
  /** The list being filled. */
  @state() private reading?: CaseList;
  /** How far through the text that list is, from 0 to 1. */
  @state() private share = 0;
  @state() private cancelled = false;
  @state() private copied = "";

  private get source(): TextSource {
    return this.querySelector("text-source") as TextSource;
  }

  protected override willUpdate(changed: PropertyValues): void {
    const [before, { game, lang }] = [changed.get("page") as Page | undefined, this.page];
    if (before && (before.game !== game || before.lang !== lang)) this.read();
  }

  private async read(text = this.text): Promise<void> {
    const list = new CaseList(this.page.game, this.page.lang);
    const result: Result = { list };
    Object.assign(this, { text, reading: list, share: 0, cancelled: false, copied: "" });
    this.show(undefined);
    try {
      for (let at = 0; at < text.length; at += PIECE) {
        if (at > 0) {
          this.share = at / text.length;
          await new Promise((resolve) => setTimeout(resolve));
          if (this.reading !== list) return list.free();
        }
        list.feed(text.slice(at, at + PIECE));
      }
      list.finish();
    } catch (error) {
      result.error = error as JudgeError;
    }
    this.reading = undefined;
    this.show(result);
  }

  private show(result?: Result): void {
    const old = this.result;
    this.result = result;
    this.updateComplete.then(() => old?.list.free());
  }

  private cancel(): void {
    [this.reading, this.cancelled] = [undefined, true];
  }

  private async copy(list: CaseList): Promise<void> {
    try {
      await navigator.clipboard.writeText(list.output(0, list.length));
      this.copied = "judge.copied";
    } catch {
      this.copied = "judge.not-copied";
    }
  }

  private progress(): TemplateResult | null {
    const { say } = this.page;
    if (!this.reading && !this.cancelled) return null;
    const [label, act] = this.reading
      ? ["judge.cancel", () => this.cancel()]
      : ["judge.again", () => this.read()];
    const bar = html`<progress aria-label=${say("judge.reading")} value=${this.share}></progress>`;
    return html`<div class="row reading">
      <span role="status">${say(this.reading ? "judge.reading" : "judge.cancelled")}</span>
      ${this.reading ? bar : null}
      <button class="button" @click=${act}>${say(label)}</button>
    </div>`;
  }

  private refusal({ message, line, suggestion }: JudgeError): TemplateResult {
    const { say } = this.page;
    const offer = (text: string) => html`<p>${say("judge.suggestion")}</p>
      <pre tabindex="0">${text}</pre>
      <button class="button primary" @click=${() => this.source.offer(text, () => this.page.say("judge.restored"))}>
        ${say("judge.use-suggestion")}
      </button>`;
    const locate = html`<button class="button" @click=${() => this.source.selectLine(line)}>
      ${say("judge.show-line", { line })}
    </button>`;
    return html`<div class="alert">
      <p role="alert">${message}</p>
      ${suggestion ? offer(suggestion) : this.source.isCovered ? null : locate}
    </div>`;
  }

  private output(list?: CaseList): TemplateResult {
    const { say, game } = this.page;
    const count = list?.length ?? 0;
    const summary = say(this.result?.error ? "judge.output.partial" : "judge.output.count", {
      count,
    });
    return html`<div class=${count ? "" : "vacant"}>
      <label class="field">
        <span>${say("judge.output")}</span>
        <textarea readonly wrap="off" .value=${list?.output(0, LINES_SHOWN) ?? ""}></textarea>
      </label>
      <div class="row">
        <button class="button" ?disabled=${!count} @click=${() => list && this.copy(list)}>${say("judge.copy")}</button>
        <button class="button" ?disabled=${!count} @click=${() => list && download(`${game}-answers.txt`, outputOf(list))}>
          ${icon("save")}${say("page.save")}
        </button>
        <span class="muted" role="status">${count ? summary : null} ${this.copied && say(this.copied)}</span>
      </div>
      ${count > LINES_SHOWN ? html`<small>${say("judge.output.start", { shown: LINES_SHOWN })}</small>` : null}
    </div>`;
  }

  protected override render(): TemplateResult {
    const { page } = this;
    const { say, game } = page;
    const { list, error } = this.result ?? {};
    const { problem, format, sample } = extraOf(game, "contest");
    const trySample = html`<button class="button" @click=${() => this.source.offer(sample, () => this.page.say("judge.sample.title"))}>
      ${say("judge.sample")}
    </button>`;
    return html`<div class="stack">
      <div class="card halves">
        <text-source
          .page=${page}
          .name=${"judge.input"}
          .limitMb=${LIMIT_MB}
          .label=${say("page.judge.input", { problem })}
          .hint=${`${say("judge.input.hint")}\n\n${say(format)}`}
          .extra=${trySample}
          @text-change=${({ detail }: CustomEvent<string>) => this.read(detail)}
        ></text-source>
        ${this.output(list)}
      </div>
      ${this.progress()}
      ${error ? this.refusal(error) : null}
      ${list?.notes().map((note) => html`<p class="note">${note}</p>`)}
      ${list?.length ? html`<judge-cases .page=${page} .game=${game} .list=${list}></judge-cases>` : null}
    </div>`;
  }
}
customElements.define("judge-answers", JudgeAnswers);
