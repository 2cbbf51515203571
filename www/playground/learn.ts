// The Learn view: a course for each game, one step at a time.

import "./styles/lessons.css";
import "./lessons/step.ts";
import { html, type PropertyValues, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { has } from "./games.ts";
import { COURSES, progressName, type Step } from "./lessons/course.ts";
import { choice } from "./links.ts";
import { messageOf, type Page, PageElement } from "./view.ts";

class LearnView extends PageElement {
  private step?: Step;

  /** The step that the link names, else the one on show, else the first still to do. */
  protected override willUpdate(changed: PropertyValues): void {
    const before = changed.get("page") as Page | undefined;
    const { game, fields, done, lang, say } = this.page;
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
      this.page.keeper.alert(say("page.link.broken", { cause: messageOf(error) }));
    }
  }

  private async open({ id }: Step, event: MouseEvent): Promise<void> {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    this.page.keeper.go(`view=learn&game=${this.page.game}&v=1&step=${id}`);
    await new Promise(requestAnimationFrame);
    this.querySelector("h2")?.focus({ preventScroll: true });
    this.querySelector("nav")?.scrollIntoView({ block: "nearest" });
  }

  protected override render(): TemplateResult {
    const { page } = this;
    const { game, say } = page;
    const [steps, current] = [COURSES[game], this.step as Step];
    const link = (step: Step, index: number) => {
      const done = page.done.has(progressName(game, step));
      const values = { number: index + 1, title: say(step.words.title) };
      const label = say(done ? "lesson.step.done" : "lesson.step", values);
      return html`<a href=${page.link({ v: "1", step: step.id })} title=${label} aria-label=${label}
        aria-current=${step === current ? "step" : "false"} ?data-done=${done}
        @click=${(event: MouseEvent) => this.open(step, event)}>${index + 1}</a>`;
    };
    const next = steps[steps.indexOf(current) + 1];
    const toPuzzles = html`<button class="button primary" @click=${() => page.keeper.go(`view=puzzles&game=${game}`)}>${say("lesson.to-puzzles")}</button>`;
    const last = has(game, "puzzles") ? toPuzzles : null;
    const onward = next
      ? html`<button class="button primary" @click=${(event: MouseEvent) => this.open(next, event)}>${say("lesson.next")}</button>`
      : last;
    const solved = () => page.keeper.markDone(progressName(game, current));
    return html`<nav aria-label=${say("lesson.steps")}>${steps.map(link)}</nav>
      ${keyed(current, html`<lesson-step .page=${page} .step=${current} .onward=${onward} @step-solved=${solved}></lesson-step>`)}`;
  }
}
customElements.define("learn-view", LearnView);
