// What a view of the playground is, and what it is given.

import { LitElement, type TemplateResult } from "lit";
import type { Say } from "../words.ts";
import type { Game, Games } from "./games.ts";

/** The page as a view sees it. A view is handed a new one whenever any of this changes. */
export interface Page {
  readonly lang: string;
  /** The game chosen in the header. */
  readonly game: Game;
  /** The fields of the link that opened this view, or those that it last remembered. */
  readonly fields: URLSearchParams;
  /** The games in progress. */
  readonly games: Games;
  readonly say: Say;
  /** Keeps these fields in the address, beside `view` and `game`. */
  remember(fields: Record<string, string>): void;
  /** The address of this view with these fields. */
  link(fields: Record<string, string>): string;
  /** Opens a fragment as a link would, with an entry for the Back button. */
  go(fragment: string): void;
  /** Goes to Play and starts a new game there. */
  play(game: Game, position: string): void;
  /** Shows trouble above the view, until it is dismissed or the reader moves on. */
  alert(message: string): void;
}

export interface View {
  /** As in `#view=play`. */
  name: string;
  /** The catalogue key of its name in the header. */
  label: string;
  /** Reached by links, and left out of the header. */
  unlisted?: boolean;
  /** Once opened, a view stays in the document, hidden, so that leaving it loses nothing. */
  render(page: Page): TemplateResult;
}

/** An element without a shadow root, so that the page's styles reach it. */
export class LightElement extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}

/** The base of a view's elements: `<my-view .page=${page}>`. */
export class PageElement extends LightElement {
  static override properties: typeof LitElement.properties = { page: { attribute: false } };
  declare page: Page;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
