// A board that is the page: folded, speaking to "you", and with a view's own words and buttons in it.

import "./styles/page-board.css";
import { html, type PropertyValues, render, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import type { GameElement } from "../element/game-element.ts";
import { carryOn } from "./first-game.ts";
import { createBoard } from "./games.ts";
import type { Outfit } from "./outfit.ts";
import { PageElement } from "./view.ts";

const USUAL = { folded: true, you: true, verdict: "hidden", panels: "status notes rules" };

class PageBoard extends PageElement {
  @property({ attribute: false }) outfit!: Outfit;
  private board!: GameElement;

  protected override willUpdate(changed: PropertyValues): void {
    const { page, outfit } = this;
    if (!this.hasUpdated) {
      this.board = Object.assign(createBoard(page.game), USUAL, outfit.settings);
      this.board.addEventListener("game-change", () => this.requestUpdate());
    }
    if (this.board.lang !== page.lang) this.board.lang = page.lang;
    const arrived = changed.has("page") && changed.get("page")?.fields !== page.fields;
    if (arrived && !this.board.still)
      page.keep(outfit.name, this.board).then(() => carryOn(this.board));
    render(outfit.slots(this.board), this.board);
  }

  protected override render(): TemplateResult {
    return html`${this.outfit.bar(this.board)}${this.board}`;
  }
}
customElements.define("page-board", PageBoard);
