/** The elements' public face: attributes, properties, methods and events. */

import { html, render } from "lit/html.js";
import { defaultStart, Table } from "#core";
import startFailure from "#start-failure";
import { start } from "../core.ts";
import type { AnyGame as GameName } from "../names.ts";
import type { Move } from "../types.ts";
import { refusal, say } from "../words.ts";
import { keepKeysFromHost } from "./host-keys.ts";
import { FLAGS, readSettings, type Seat, type Settings, TEXTS } from "./settings.ts";
import { styleSheet } from "./style.ts";
import { Widget } from "./widget.ts";

/** Empty cells below a hill that is being set up. */
const SPARE_CELLS = 4;

// Site generators import the package in Node, which has no elements.
const Base = globalThis.HTMLElement ?? (class {} as typeof HTMLElement);

export class GameElement extends Base {
  static observedAttributes: string[] = [...TEXTS, ...FLAGS, "lang"];

  /** The start. Play never changes it, and a new value restarts. */
  declare position: string;
  /** A line to step through, such as `5>4 3>2`. */
  declare moves: string;
  /** How many of `moves` are on the board at first. */
  declare step: number;
  declare alice: Seat;
  declare bob: Seat;
  declare hints: Settings["hints"];
  /** The solver's pause, in milliseconds. */
  declare delay: number;
  declare task: Settings["task"];
  declare theme: Settings["theme"];
  declare controls: string;
  declare panels: string;
  declare show: string;
  declare still: boolean;
  declare picking: boolean;

  static {
    const defaults: Record<string, string> = {
      alice: "human",
      bob: "solver",
      hints: "on-request",
      delay: "500",
      task: "none",
      theme: "page",
    };
    for (const name of [...TEXTS, ...FLAGS]) {
      const flag = (FLAGS as readonly string[]).includes(name);
      Object.defineProperty(GameElement.prototype, name, {
        get(this: GameElement): unknown {
          if (flag) return this.hasAttribute(name);
          const text =
            this.getAttribute(name) ??
            (name === "position" ? this.#defaultStart() : (defaults[name] ?? ""));
          return name === "delay" || name === "step" ? Number(text) : text;
        },
        set(this: GameElement, value: unknown): void {
          if (flag) this.toggleAttribute(name, Boolean(value));
          else if (value === null || value === undefined) this.removeAttribute(name);
          else this.setAttribute(name, String(value));
        },
      });
    }
  }

  /** Resolves once the board, or the reason why there is none, is showing. Never rejects. */
  readonly ready: Promise<void>;
  readonly #game: GameName;
  readonly #root = this.attachShadow({ mode: "open" });
  #widget: Widget | undefined;
  #settings: Settings | undefined;
  #errors: string[] = [];
  #attributesChanged = true;
  #drawDue = false;
  /** The attributes that the game on the board was started from. */
  #source: string | undefined;
  #removed = false;

  constructor(game: GameName) {
    super();
    this.#game = game;
    this.#root.adoptedStyleSheets = [styleSheet()];
    keepKeysFromHost(this.#root);
    this.ready = start().then(
      () => this.#begin(),
      () => this.#showStartFailure(),
    );
  }

  /** The position on the board now. */
  get currentPosition(): string {
    return this.#current()?.game?.table.position() ?? "";
  }

  /** Plays a move for the person whose turn it is. Rejects an illegal one. */
  async play(move: Move): Promise<void> {
    const { widget, lang } = await this.#whenPlayable();
    if (![move?.from, move?.to].every((cell) => cell === cell >>> 0))
      throw refusal(lang, "move.not-cells");
    widget.endReview();
    widget.game?.play(move);
    this.#draw();
  }

  undo(): void {
    this.#current()?.game?.undo();
  }

  redo(): void {
    this.#current()?.game?.redo();
  }

  restart(): void {
    const game = this.#current()?.game;
    if (!game) return;
    // If the attributes have gone bad, the start on the board is still good.
    const [position, moves] =
      this.#source === this.#wanted() ? [this.position, this.moves] : [game.table.start(), ""];
    this.#start(position, moves);
  }

  /** The game as text for a link or a file, or `null` if that would be longer than `limit`. */
  record(limit?: number): string | null {
    const most = limit === undefined ? undefined : Math.min(limit, 2 ** 32 - 1);
    return this.#current()?.game?.table.record(most) ?? null;
  }

  /** Takes up a recorded game. Rejects a broken record, and then keeps the game in progress. */
  async open(record: string): Promise<void> {
    await this.ready;
    await start();
    const widget = this.#current() as Widget;
    const table = Table.fromRecord(
      this.#game,
      String(record),
      this.#spare(),
      (this.#settings as Settings).lang,
    );
    this.position = table.start();
    this.removeAttribute("moves");
    this.#source = this.#wanted();
    widget.begin(table, false);
    this.#emit("game-change", null);
    this.#draw();
  }

  attributeChangedCallback(): void {
    this.#attributesChanged = true;
    this.#redraw();
  }

  connectedCallback(): void {
    this.#removed = false;
    // A property set before the element was defined hides its accessor.
    for (const name of [...TEXTS, ...FLAGS].filter((name) => Object.hasOwn(this, name))) {
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.attributeChangedCallback();
  }

  disconnectedCallback(): void {
    this.#removed = true;
    this.#redraw();
  }

  #begin(): void {
    this.#widget = new Widget(
      {
        settings: () => this.#settings as Settings,
        redraw: () => this.#redraw(),
        emit: (name, detail) => this.#emit(name, detail),
        revive: (record) => Table.fromRecord(this.#game, record, this.#spare(), ""),
        restart: () => this.restart(),
        setAttribute: (name, value) => this.setAttribute(name, value),
      },
      this.#root,
    );
    this.#draw();
  }

  #showStartFailure(): void {
    const wishes = [this.closest("[lang]")?.getAttribute("lang") ?? "", navigator.language, "en"];
    const message = wishes.map((tag) => startFailure[tag.split("-")[0] as string]).find(Boolean);
    render(
      html`<div class="frame"><p class="alert" part="alert" role="alert">${message}</p></div>`,
      this.#root,
    );
  }

  async #whenPlayable(): Promise<{ widget: Widget; lang: string }> {
    await this.ready;
    await start();
    const [widget, { lang }] = [this.#current(), this.#settings as Settings];
    if (!widget?.game) throw refusal(lang, "move.no-game", { cause: this.#errors.join(" ") });
    return { widget, lang };
  }

  /** Listeners run afterwards, so that they never find the game half changed. */
  #emit(name: string, detail: unknown): void {
    queueMicrotask(() =>
      this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true })),
    );
  }

  #defaultStart(): string {
    return this.#widget ? defaultStart(this.#game) : "";
  }

  #spare(): number {
    return this.picking ? SPARE_CELLS : 0;
  }

  #wanted(): string {
    return [this.position, this.moves, this.#settings?.task, this.picking].join("|");
  }

  #start(position: string, moves: string): void {
    const { lang, step, task } = this.#settings as Settings;
    const table = new Table(this.#game, position, moves, this.#spare(), lang);
    if (task === "none") table.goTo(step);
    this.#widget?.begin(table, moves !== "");
    this.#emit("game-change", null);
    this.#redraw();
  }

  /** The widget, brought up to date with the attributes. */
  #current(): Widget | undefined {
    const widget = this.#widget;
    // Whatever is about to wake a removed element, it is put away again afterwards.
    if (this.#removed) this.#redraw();
    if (widget && this.#attributesChanged) this.#readAttributes(widget);
    return widget;
  }

  #readAttributes(widget: Widget): void {
    const before = this.#settings;
    const { settings, errors } = readSettings(this, before);
    [this.#settings, this.#errors, this.#attributesChanged] = [settings, errors, false];
    const changed = (...names: (keyof Settings)[]): boolean =>
      names.some((name) => before && String(before[name]) !== String(settings[name]));
    if (this.#source !== this.#wanted()) {
      try {
        this.#start(this.position, this.moves);
        this.#source = this.#wanted();
      } catch (error) {
        const { code, message } = error as Error & { code: string };
        errors.push(
          say(settings.lang, "option.attribute", {
            name: code === "move.in-line" ? "moves" : "position",
            cause: message,
          }),
        );
      }
    } else if (changed("step")) {
      widget.game?.goTo(settings.step);
    }
    if (changed("show") && widget.game) widget.game.aids = new Set(settings.show);
    if (settings.hints === "off") widget.endReview();
    if (changed("alice", "bob", "hints")) this.#emit("game-change", null);
  }

  #redraw(): void {
    if (this.#drawDue) return;
    this.#drawDue = true;
    queueMicrotask(() => {
      if (this.#drawDue) this.#draw();
    });
  }

  #draw(): void {
    const widget = this.isConnected ? this.#current() : undefined;
    if (this.#removed) this.#widget?.park();
    this.#drawDue = false;
    widget?.draw(this.#errors);
  }
}
