// The games of free play, one of each kind, and the text that a link or a saved file holds for one.

import type { GameElement } from "../../element/game-element.ts";
import { createBoard, type Game } from "../games.ts";
import { LINK_LIMIT } from "../links.ts";
import { linkTo } from "./address.ts";
import type { Label, Shelf } from "./shelf.ts";
import type { Slot } from "./slot.ts";

export class Games {
  private readonly slots = new Map<Game, Slot>();
  private lang = "";

  constructor(
    private readonly shelf: Shelf,
    private readonly newSlot: (name: string, board: GameElement) => Slot,
  ) {}

  /** The boards that have been made so far. */
  get boards(): Partial<Record<Game, GameElement>> {
    return Object.fromEntries([...this.slots].map(([game, { board }]) => [game, board]));
  }

  /** Made when it is first asked for. */
  board(game: Game): GameElement {
    return this.slot(game).board;
  }

  /** The game with its seats and hints; null if that is longer than `limit`. */
  text(game: Game, limit?: number): string | null {
    return this.slot(game).text(limit);
  }

  /** The same text, if a link can hold it. */
  fragment(game: Game): string | null {
    return this.text(game, LINK_LIMIT - linkTo("").length);
  }

  link(game: Game): string | null {
    const fragment = this.fragment(game);
    return fragment && linkTo(fragment);
  }

  /** The games that were on show, in any view and any tab. The latest is first. */
  recent(): Label[] {
    this.flush();
    return this.shelf.labels("game");
  }

  slot(game: Game): Slot {
    const { slots, lang } = this;
    if (!slots.has(game)) {
      const board = Object.assign(createBoard(game), { lang });
      board.controls += " disguise";
      slots.set(game, this.newSlot(`play.${game}`, board));
    }
    return slots.get(game) as Slot;
  }

  flush(): void {
    for (const slot of this.slots.values()) slot.flush();
  }

  setLanguage(lang: string): void {
    if (lang === this.lang) return;
    this.lang = lang;
    for (const { board } of this.slots.values()) board.lang = lang;
  }
}
