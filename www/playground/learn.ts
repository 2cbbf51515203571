// The Learn view: a course for each game, one step at a time.

import "./styles/lessons.css";
import "./lessons/step.ts";
import { html, type PropertyValues, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { NAMES } from "../names.ts";
import { has } from "./games.ts";
import { COURSES, keyOf, progressName, type Step } from "./lessons/course.ts";
import { choice, viewText } from "./links.ts";
import { type Page, PageElement } from "./view.ts";

class LearnView extends PageElement {
  private step?: Step;

  /** The step that the link names, else the one on show, else the first still to do. */
  protected override willUpdate(changed: PropertyValues): void {
    const before = changed.get("page") as Page | undefined;
    const { game, fields, done, lang } = this.page;
    // Finishing a step changes the page, but not the link.
    if (before?.fields === fields && before.lang === lang) return;
    const steps = COURSES[game];
    if (!steps.some((step) => step === this.step)) {
      this.step = steps.find((step) => !done.has(progressName(game, step))) ?? steps[0];
    }
    try {
      choice(fields, "v", ["1"], lang);
      const ids = steps.map(({ id }) => id);
      const id = choice(fields, "step", ids, lang);
      if (id) this.step = steps[ids.indexOf(id)];
      else this.page.remember({ v: "1", step: (this.step as Step).id });
    } catch (error) {
      this.page.keeper.alertBrokenLink(error);
    }
  }

  private async open({ id }: Step, event: MouseEvent): Promise<void> {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    this.closeList();
    this.page.keeper.go(viewText("learn", this.page.game, { v: "1", step: id }));
    await new Promise(requestAnimationFrame);
    this.querySelector("h2")?.focus({ preventScroll: true });
  }

  private closeList(): void {
    this.querySelector("nav details")?.removeAttribute("open");
  }

  /** One control: it says where the reader is, and opens the list of steps. */
  private list(steps: Step[], current: Step): TemplateResult {
    const { page } = this;
    const { game, say } = page;
    const isDone = (step: Step) => page.done.has(progressName(game, step));
    const link = (step: Step) => html`<li><a href=${page.link({ v: "1", step: step.id })}
      aria-current=${step === current ? "step" : "false"} @click=${(event: MouseEvent) => this.open(step, event)}>
      ${say(keyOf(game, step, "title"))}
      ${isDone(step) ? html`<span data-done role="img" aria-label=${say("lesson.done")}></span>` : null}
    </a></li>`;
    const pip = (step: Step) =>
      html`<i class=${step === current ? "here" : isDone(step) ? "past" : ""}></i>`;
    const [number, count] = [steps.indexOf(current) + 1, steps.length];
    const leave = ({ key }: KeyboardEvent) => {
      if (key !== "Escape") return;
      this.closeList();
      this.querySelector("summary")?.focus();
    };
    return html`<nav aria-label=${say("lesson.steps")} @keydown=${leave}>
      <details>
        <summary class="button quiet" title=${say("lesson.steps")}>
          <span class="game" .textContent=${say(NAMES[game].label)}></span>
          <span .textContent=${`${number} / ${count}`}></span>
        </summary>
        ${keyed(steps, html`<ol>${steps.map(link)}</ol>`)}
      </details>
      <div class="pips" aria-hidden="true">${steps.map(pip)}</div>
    </nav>`;
  }

  private onward(next?: Step): TemplateResult[] {
    const { game, say, keeper, fields } = this.page;
    const go = (fragment: string) => () => keeper.go(fragment);
    const offer = (key: string, press: (event: MouseEvent) => void) => [
      html`<button slot="actions" class="button primary" @click=${press}>${say(key)}</button>`,
    ];
    // A reader who came for help with a stage wants to try it again.
    const stage = fields.get("stage");
    if (stage) return offer("lesson.to-stage", go(viewText("stages", game, { v: "1", stage })));
    if (next) return offer("lesson.next", (event) => this.open(next, event));
    return has(game, "puzzles") ? offer("lesson.to-puzzles", go(viewText("puzzles", game))) : [];
  }

  protected override render(): TemplateResult {
    const { page } = this;
    const [steps, step] = [COURSES[page.game], this.step as Step];
    const onward = this.onward(steps[steps.indexOf(step) + 1]);
    const close = () => this.closeList();
    return html`<h2 tabindex="-1" .textContent=${page.say(keyOf(page.game, step, "title"))}></h2>
      ${this.list(steps, step)}
      ${keyed(step, html`<lesson-step .page=${page} .step=${step} .onward=${onward} @pointerdown=${close} @focusin=${close}></lesson-step>`)}`;
  }
}
customElements.define("learn-view", LearnView);
