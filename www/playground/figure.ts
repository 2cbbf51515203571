// The Figure dialog: the position on the board as an SVG file.

import { html, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { drawFigure } from "#core";
import { checkbox, download } from "./controls.ts";
import { icon } from "./icons.ts";
import { type Page, PageElement } from "./view.ts";

class FigureForm extends PageElement {
  declare private record: string;
  @state() private extras = { reason: false, lastMove: true };

  protected override willUpdate(): void {
    // Taken once, as the solver may move on behind the dialog.
    this.record ??= this.page.games.text(this.page.game) ?? "";
  }

  protected override render(): TemplateResult {
    const { say, game, lang } = this.page;
    const { record, extras } = this;
    const svg = drawFigure(record, lang, extras.reason, extras.lastMove);
    const option = (name: keyof typeof extras, key: string) =>
      checkbox(say(key), extras[name], (checked) => {
        this.extras = { ...extras, [name]: checked };
      });
    const hasMoved = new URLSearchParams(record).get("step") !== "0";
    const save = () => download(`${game}-figure.svg`, svg, "image/svg+xml");
    return html`<div class="stack">
        <div class="row">
          ${option("reason", "page.figure.reason")}
          ${hasMoved ? option("lastMove", "page.figure.last-move") : null}
        </div>
        <div class="paper">${unsafeHTML(svg)}</div>
      </div>
      <div class="dialog-foot">
        <button class="button primary" @click=${save}>${icon("save")}${say("page.figure.save")}</button>
      </div>`;
  }
}
customElements.define("figure-form", FigureForm);

export function showFigure(page: Page): void {
  const content = () => html`<figure-form .page=${page}></figure-form>`;
  page.keeper.openDialog({ title: page.say("page.figure.title"), wide: true, content });
}
