// What a step asks of the reader.

import { html, type TemplateResult } from "lit";
import type { Page } from "../view.ts";
import { keyOf, progressName, type Step } from "./course.ts";

/** The element that a task is shown in. */
export interface Host {
  readonly page: Page;
  readonly step: Step;
  requestUpdate(): void;
}

export type Content = TemplateResult | TemplateResult[] | null;

export abstract class Task {
  /** Whether it stands solved just now. The step's tick, once earned, is the keeper's. */
  solved = false;
  /** Whether the reader is done with it once it is solved, so that the focus may move on. */
  readonly ends: boolean = true;

  constructor(protected readonly host: Host) {}

  /** `onward` is the way to the next step, once that is on offer. */
  abstract render(onward: Content): TemplateResult;

  /** What the reader's work on it is kept under. */
  protected get name(): string {
    return `lesson.${progressName(this.host.page.game, this.host.step)}`;
  }

  protected get ask(): string {
    const { page, step } = this.host;
    return page.say(keyOf(page.game, step, "ask"));
  }
}

/** The foot of a card, like that of a folded board: a bold line, a quiet one, and buttons. */
export function foot(ask: string, note: Content, buttons: Content): TemplateResult {
  return html`<div class="foot">
    <div class="talk" aria-live="polite"><p class="ask" .textContent=${ask}></p>${note}</div>
    <div class="buttons">${buttons}</div>
  </div>`;
}

/** Words that change are set whole, since a browser that translates a page replaces its text nodes. */
export function remark(tone: "plain" | "right" | "wrong", text: string): TemplateResult {
  return html`<p class="remark ${tone}" .textContent=${text}></p>`;
}

export function button(label: string | number, press: () => void): TemplateResult {
  return html`<button class="button" @click=${press}>${label}</button>`;
}
