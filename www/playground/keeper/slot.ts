// A board whose games are kept. Every change is put on the shelf, under the id of that game. Another
// game on the same board gets another id, so nothing that was on show is ever written over.

import { ELEMENTS } from "#games";
import type { GameElement } from "../../element/game-element.ts";
import { CHOICES } from "../../element/settings.ts";
import { choice, fieldsBesideMoves } from "../links.ts";
import { type Label, newId, ROOM_MB, type Shelf } from "./shelf.ts";
import { store, stored } from "./storage.ts";

const SETTINGS = ["alice", "bob", "hints"] as const;
/** A game of more characters takes a while to write out, so it waits until the move is painted. */
const QUICK = 200_000;
const PAUSE_MS = 300;

const fieldOf = (text: string, name: string): string | undefined =>
  text.match(`&${name}=([^&]*)`)?.[1];

/** The name of the slot that a game was played in. */
const slotOf = (id: string): string => id.slice(id.indexOf(".") + 1, id.lastIndexOf("."));

/** Makes this the game that its slot shows in this tab. */
export function want(id: string): void {
  store(`slot.${slotOf(id)}`, id, "sessionStorage");
}

/** The first release kept a tab's games over a reload as one text: its address, then a game a line. */
export function adoptReleasedGames(shelf: Shelf): void {
  for (const text of stored("games", "sessionStorage")?.split("\n").slice(1) ?? []) {
    const id = newId("game", `play.${fieldOf(text, "game")}`);
    shelf.put(id, text);
    want(id);
  }
  store("games", null, "sessionStorage");
}

export class Slot {
  /** The game on the board. */
  id: string;
  /** The board as it was made, which needs no keeping. */
  private fresh = "";
  private last = "";
  /** What the shelf last said of this game. Any other label is the work of another tab. */
  private label?: Label;
  private pause?: number;
  private opening = false;
  private queue: Promise<unknown>;

  constructor(
    readonly name: string,
    readonly board: GameElement,
    private readonly shelf: Shelf,
    private readonly changed: (slot: Slot, restarted: boolean) => void,
  ) {
    this.id = this.newId();
    this.queue = board.ready.then(() => {
      this.last = this.fresh = this.text() ?? "";
      board.addEventListener("game-change", () => this.hear());
      // The click may be on Restart.
      board.addEventListener("click", () => this.flush(), { capture: true });
    });
  }

  /** The game with its seats and hints; null if that is longer than `limit`. */
  text(limit?: number): string | null {
    const settings = SETTINGS.map((name) => `&${name}=${this.board[name]}`).join("");
    const record = this.board.record(limit && limit - settings.length);
    return record && record + settings;
  }

  owns(id: string): boolean {
    return slotOf(id) === this.name;
  }

  /** Puts a game on the board, or rejects and changes nothing. Another slot's game is copied. */
  open(text: string, id?: string): Promise<void> {
    return this.inTurn(async () => {
      await this.take(text, id && this.owns(id) ? id : this.newId());
      this.shelve(this.whole());
    });
  }

  /** Goes back to a game, and says whether it was still there. */
  resume(id: string): Promise<boolean> {
    return this.inTurn(() => this.fetch(id));
  }

  /** Shows the game that this tab wants here or, if the shelf lacks it, the board as it was made. */
  restore(): Promise<void> {
    return this.inTurn(async () => {
      const id = stored(`slot.${this.name}`, "sessionStorage") ?? this.id;
      if (await this.fetch(id).catch(() => false)) return;
      if (this.last === this.fresh) this.become(id);
      else await this.take(this.fresh, id);
    });
  }

  /** Shelves a change that is still waiting. */
  flush(): void {
    if (this.pause !== undefined) this.notice(this.whole());
  }

  /** Of a game that outgrows the shelf, or the memory to write it out, the position is kept. */
  private whole(): string {
    const text = this.text(ROOM_MB * 1e6);
    if (text !== null) return text;
    this.shelf.warnOnce(this.id, "refused");
    const fields = new URLSearchParams(this.fresh);
    fields.set("position", this.board.currentPosition);
    for (const name of SETTINGS) fields.set(name, this.board[name]);
    return String(fields);
  }

  private newId(): string {
    return newId(this.board.task === "none" ? "game" : "answer", this.name);
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => {});
    return result;
  }

  private async fetch(id: string): Promise<boolean> {
    if (id !== this.id) {
      const text = await this.shelf.get(id);
      if (text === undefined) return false;
      await this.take(text, id);
    }
    if (this.shelf.label(id)) this.shelf.touch(id);
    else this.shelve(this.last);
    return true;
  }

  private async take(text: string, id: string): Promise<void> {
    const { board } = this;
    const fields = fieldsBesideMoves(text);
    const settings = SETTINGS.map(
      (name) => choice(fields, name, CHOICES[name], board.lang) ?? CHOICES[name][0],
    );
    this.flush();
    this.opening = true;
    try {
      await (board.task === "none" ? board.open(text) : this.answer(text));
    } finally {
      this.opening = false;
    }
    for (const [index, name] of SETTINGS.entries()) board.setAttribute(name, settings[index]);
    this.last = text;
    this.become(id);
  }

  /** An exercise would take a record for its question, so its answer is played again. */
  private async answer(text: string): Promise<void> {
    const { board } = this;
    board.restart();
    const step = Number(fieldOf(this.fresh, "step"));
    if (Number(fieldOf(text, "step")) <= step) return;
    const numbers = fieldOf(text, "moves")?.split("+")[step].split(/[-:]/) ?? [];
    const names = ELEMENTS.find(({ tag }) => tag === board.localName)?.moveFields ?? [];
    const move = Object.fromEntries(names.map((name, index) => [name, Number(numbers[index])]));
    await (board as GameElement<unknown>).play(move);
  }

  private become(id: string): void {
    [this.id, this.label] = [id, this.shelf.label(id)];
    want(id);
  }

  private hear(): void {
    if (this.opening) return;
    const text = this.text(QUICK);
    if (text !== null) this.notice(text);
    else this.pause ??= window.setTimeout(() => this.flush(), PAUSE_MS);
  }

  private notice(text: string): void {
    clearTimeout(this.pause);
    this.pause = undefined;
    if (text === this.last) return;
    // Undo keeps the moves, for Redo. Only a restart leaves none.
    const restarted = this.last.includes("&moves=") && !text.includes("&moves=");
    const now = this.shelf.label(this.id);
    const takenOver = now && (now.text !== this.label?.text || now.size !== this.label.size);
    if (restarted || takenOver) this.become(this.newId());
    this.shelve(text);
    this.changed(this, restarted);
  }

  private shelve(text: string): void {
    this.last = text;
    if (text !== this.fresh || this.label) this.shelf.put(this.id, text);
    this.become(this.id);
  }
}
