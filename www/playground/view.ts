// What a view of the playground is, and what it is given.

import { LitElement, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import type { GameElement } from "../element/game-element.ts";
import type { Say } from "../words.ts";
import type { Games } from "./keeper/games.ts";
import type { Keeper, Route, State } from "./keeper/keeper.ts";

type Request =
  | "go"
  | "play"
  | "openFile"
  | "reopen"
  | "markDone"
  | "keptText"
  | "keepText"
  | "alert"
  | "alertBrokenLink"
  | "openDialog";

/** The page as a view sees it. A view is handed a new one whenever any of this changes. */
export interface Page extends Pick<State, "lang" | "game" | "fields" | "done"> {
  readonly say: Say;
  /** The games of free play. */
  readonly games: Omit<Games, "slot" | "flush" | "setLanguage">;
  /** What a view may ask of the owner of the address and of storage. */
  readonly keeper: Pick<Keeper, Request>;
  /** Keeps these fields in the address, beside `view` and `game`. */
  remember(fields: Record<string, string>): void;
  /**
   * Keeps the game on this board, and first puts back the one that this tab had under `name`.
   * Call it whenever the board goes on show, once it has its start. A board keeps one name, which
   * stands for one start. It may have `moves` only if it is an exercise.
   */
  keep(name: string, board: GameElement): Promise<void>;
  /** The address of this view with these fields. */
  link(fields: Record<string, string>): string;
}

export interface View extends Route {
  /** Whether it is in sight in the header. */
  tab?: boolean;
  /** Its heading in the menu, if it is there, and a longer name for it. */
  menu?: { section: string; label?: string };
  /** Whether it has to wait for the tools to load. */
  tool?: boolean;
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
