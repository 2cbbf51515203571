// How a view dresses a board that is the page. page-board.ts is the element.

import { html, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { GameElement } from "../element/game-element.ts";
import type { Page } from "./view.ts";

export interface Outfit {
  /** Its game is kept under this name, and another name is another board. */
  name: string;
  settings: Partial<GameElement>;
  /** What goes above the board. */
  bar(board: GameElement): TemplateResult;
  /** What goes into its slots. It is asked again at each change, and may adjust the board. */
  slots(board: GameElement): TemplateResult;
}

export function pageBoard(page: Page, outfit: Outfit): TemplateResult {
  return html`${keyed(outfit.name, html`<page-board .page=${page} .outfit=${outfit}></page-board>`)}`;
}

/** A bold line and a quiet one, for the slot `caption` or `ending`. */
export function words(slot: string, ...[main, rest]: string[]): TemplateResult {
  return html`<span slot=${slot}>${main}${rest && html`<small>${rest}</small>`}</span>`;
}

export function action(label: string, act: () => void, primary = false): TemplateResult {
  return html`<button slot="actions" class="button ${primary ? "primary" : ""}" @click=${act}>${label}</button>`;
}
