// What a view of the playground is, and what it is given.

import { LitElement, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import type { Say } from "../words.ts";
import type { Games } from "./keeper/games.ts";
import type { Keeper, Route, State } from "./keeper/keeper.ts";

type Request = "go" | "play" | "open" | "markDone" | "draft" | "keepDraft" | "alert" | "openDialog";

/** The page as a view sees it. A view is handed a new one whenever any of this changes. */
export interface Page extends Pick<State, "lang" | "game" | "fields" | "done"> {
  readonly say: Say;
  /** The games in progress. */
  readonly games: Omit<Games, "open">;
  /** What a view may ask of the owner of the address and of storage. */
  readonly keeper: Pick<Keeper, Request>;
  /** Keeps these fields in the address, beside `view` and `game`. */
  remember(fields: Record<string, string>): void;
  /** The address of this view with these fields. */
  link(fields: Record<string, string>): string;
}

export interface View extends Route {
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
  @property({ attribute: false }) page!: Page;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
