// The one owner of the address, the history and storage. Views ask it for a change, and it hands
// the shell a new state. The rest of this folder is its parts.

import { html, type TemplateResult } from "lit";
import type { GameElement } from "../../element/game-element.ts";
import { NAMES } from "../../names.ts";
import { pickLanguage, say, type Values } from "../../words.ts";
import { GAMES, type Game } from "../games.ts";
import { choice, fieldsBesideMoves, LINK_LIMIT, newGameText, unseal } from "../links.ts";
import { messageOf } from "../view.ts";
import { Address, currentEntry, type Entry, languageInAddress, linkTo } from "./address.ts";
import { savedGame } from "./files.ts";
import { Games } from "./games.ts";
import { addProgress, readProgress } from "./progress.ts";
import { MOST_KEPT, ROOM_MB, Shelf, type Warning } from "./shelf.ts";
import { adoptReleasedGames, Slot, want } from "./slot.ts";
import { store, stored } from "./storage.ts";
import { type KeptText, Texts } from "./texts.ts";
import { isDark, switchTheme, systemIsDark } from "./theme.ts";

/** All that the keeper knows of a view. */
export interface Route {
  /** As in `#view=play`. */
  readonly name: string;
  /** The catalogue key of its name. */
  readonly label: string;
  /** Whether an address that names no place opens this view. */
  readonly landing?: boolean;
  /** The fields that go along to another game. All others are remembered for each game. */
  readonly carries?: readonly string[];
  /** A name that released links have for it, and the game that they always showed. */
  readonly formerly?: { name: string; game: Game };
  /** Whether a game has what this view shows. */
  suits(game: Game): boolean;
}

/** What an address stands for. */
export interface Place {
  readonly view: Route;
  readonly game: Game;
  /** The fields of the link that opened the view, or those that it last remembered. */
  readonly fields: URLSearchParams;
}

export interface Dialog {
  readonly title: string;
  readonly wide?: boolean;
  content(close: () => void): TemplateResult;
  opened?(element: HTMLDialogElement): void;
}

/** Never changed, only replaced. */
export interface State extends Place {
  readonly starting: boolean;
  readonly lang: string;
  readonly dark: boolean;
  /** The names of the steps, stages and puzzles that the reader has finished. */
  readonly done: ReadonlySet<string>;
  readonly trouble?: { message: string };
  readonly dialog?: Dialog;
}

type Fields = URLSearchParams | Record<string, string>;

/** A link to free play with only these fields shows the game in progress. */
const PLACE_FIELDS = ["view", "game", "lang", "long"];

const ownFields = (fields: Fields): string[][] =>
  [...new URLSearchParams(fields)].filter(([name]) => !PLACE_FIELDS.includes(name));

export class Keeper {
  state: State;
  private readonly shelf = new Shelf((warning) => this.warn(warning));
  readonly games = new Games(this.shelf, (name, board) => this.newSlot(name, board));
  private readonly texts = new Texts(this.shelf);
  private readonly address = new Address();
  /** Free play, whose address is the game in progress. */
  private readonly home: Route;
  /** The board that each other view last asked to have kept, and the fragment that showed it. */
  private readonly kept = new Map<Route, { slot: Slot; fragment: string }>();
  private readonly slots = new WeakMap<GameElement, Slot>();
  /** A language that a link asked for stays in the address. */
  private linkLanguage = languageInAddress();
  /** Set while a game is being opened, when what is on show no longer belongs in the address. */
  private arrival?: object;

  /** The first of `routes` is free play. */
  constructor(
    private readonly routes: readonly Route[],
    private readonly changed: (state: State) => void,
  ) {
    const lang = pickLanguage(this.linkLanguage, stored("lang"), document.documentElement.lang);
    this.home = routes[0];
    this.games.setLanguage(lang);
    const place = { view: this.home, game: GAMES[0], fields: new URLSearchParams() };
    this.state = { ...place, starting: true, lang, dark: isDark(), done: readProgress() };
    // The first drawing is then of the right view, and makes no other's board.
    try {
      const { fragment, id } = this.address.first;
      if (id) want(id);
      const { view, game, fields } = this.placeOf(unseal(fragment, lang));
      this.state = { ...this.state, view, game, ...(view !== this.home && { fields }) };
    } catch {
      // `start` meets the same fault, and reports it.
    }
  }

  /** Shows what the address asks for, and follows it from then on. */
  async start(): Promise<void> {
    adoptReleasedGames(this.shelf);
    systemIsDark.addEventListener("change", () => this.set({ dark: isDark() }));
    this.address.listen((entry) => this.follow(entry));
    addEventListener("beforeunload", (event) => {
      this.games.flush();
      if (this.shelf.isBehind) event.preventDefault();
    });
    await this.follow(this.address.first);
    this.set({ starting: false });
  }

  /** Opens a fragment as a link would, with an entry for the Back button. */
  go(fragment: string): void {
    this.address.push({ fragment });
    this.follow({ fragment });
  }

  /** Starts a new game in free play. From there, the seats stay as they are. */
  play(game: Game, position: string): Promise<void> {
    const { alice, bob, hints } = this.games.board(game);
    const seats = this.state.view === this.home ? { alice, bob, hints } : {};
    return this.open(newGameText(game, position, seats));
  }

  /** Opens a saved game in free play, or says why not and changes nothing. */
  async openFile(file: File): Promise<void> {
    try {
      await this.open(await savedGame(file, this.state.lang));
    } catch (error) {
      this.alert(this.say("page.open.failed", { file: file.name, cause: messageOf(error) }));
    }
  }

  /** Takes up one of the recent games in free play. */
  async reopen(id: string): Promise<void> {
    try {
      const text = await this.shelf.get(id);
      if (text === undefined) throw new Error(this.say("page.kept.gone"));
      await this.open(text, id);
    } catch (error) {
      this.set({ dialog: undefined });
      this.alert(messageOf(error));
    }
  }

  /** Keeps the game on a view's board under `name`, and first puts back the one that was there. */
  async keep(view: Route, name: string, board: GameElement): Promise<void> {
    const slot = this.slots.get(board) ?? this.newSlot(name, board);
    const { game, fields } = this.state;
    this.kept.set(view, { slot, fragment: this.fragmentFor(view, game, fields) });
    await this.restore(slot);
  }

  /** What was left in a box of this tab. If that is gone, the reader is told. */
  async keptText(name: string): Promise<KeptText> {
    const kept = await this.texts.read(name);
    if (!kept) this.alert(this.say("page.kept.text-gone"));
    return kept ?? { text: "" };
  }

  /** `file` is the name of the file that the text came from. */
  keepText(name: string, text: string, file?: string): void {
    this.texts.write(name, { text, file });
  }

  /** Keeps a view's own fields in the address, if that view is on show. */
  remember(view: Route, fields: Fields): void {
    if (this.state.view !== view || this.arrival) return;
    this.show({ view, game: this.state.game, fields: new URLSearchParams(fields) });
  }

  /** The address of a view with these fields. */
  link(view: Route, fields: Fields): string {
    return linkTo(this.fragmentFor(view, this.state.game, fields));
  }

  switchView(view: Route): void {
    if (view !== this.state.view) this.revisit(view, this.state.game);
  }

  switchGame(game: Game): void {
    const { view, fields } = this.state;
    const carried = [...fields].filter(([name]) => view.carries?.includes(name));
    if (view.suits(game)) this.revisit(view, game, carried);
    else this.revisit(this.home, game);
  }

  switchLanguage(lang: string): void {
    store("lang", lang);
    this.linkLanguage &&= lang;
    this.set({ lang });
    this.show(this.state);
  }

  switchTheme(): void {
    switchTheme();
    this.set({ dark: isDark() });
  }

  markDone(name: string): void {
    addProgress(name);
    this.set({ done: readProgress() });
  }

  /** Shows trouble above the view, until it is dismissed or the reader moves on. */
  alert(message: string): void {
    this.set({ trouble: { message } });
  }

  alertBrokenLink(error: unknown): void {
    this.alert(this.say("page.link.broken", { cause: messageOf(error) }));
  }

  dismissAlert(): void {
    this.set({ trouble: undefined });
  }

  openDialog(dialog: Dialog): void {
    this.set({ dialog });
  }

  closeDialog(dialog: Dialog): void {
    if (this.state.dialog === dialog) this.set({ dialog: undefined });
  }

  private set(changes: Partial<State>): void {
    this.state = { ...this.state, ...changes };
    this.games.setLanguage(this.state.lang);
    this.changed(this.state);
  }

  private say(key: string, values?: Values): string {
    return say(this.state.lang, key, values);
  }

  private warn(warning: Warning): void {
    if (typeof warning === "string") {
      const key = warning === "refused" ? "page.kept.refused" : "page.kept.next-to-go";
      this.alert(this.say(key, { limit: MOST_KEPT }));
      return;
    }
    const question = this.say("page.kept.full", { limit: ROOM_MB, count: warning.count });
    const content = (close: () => void) => {
      const agree = () => {
        warning.makeRoom();
        close();
      };
      return html`<p>${question}</p>
        <button class="button primary" @click=${agree}>${this.say("page.kept.make-room")}</button>`;
    };
    this.openDialog({ title: this.say("page.kept.full.title"), content });
  }

  private newSlot(name: string, board: GameElement): Slot {
    const slot = new Slot(name, board, this.shelf, (...change) => this.played(...change));
    this.slots.set(board, slot);
    return slot;
  }

  private slotOnShow(): Slot | undefined {
    const { view, game, fields } = this.state;
    if (view === this.home) return this.games.slot(game);
    const kept = this.kept.get(view);
    return kept?.fragment === this.fragmentFor(view, game, fields) ? kept.slot : undefined;
  }

  private async restore(slot: Slot | undefined): Promise<void> {
    await slot?.restore();
    if (slot && slot.id !== currentEntry().id) this.played(slot, false);
  }

  /** A restart leaves the old game one Back away. */
  private played(slot: Slot, restarted: boolean): void {
    if (this.arrival || slot !== this.slotOnShow()) return;
    this.address[restarted ? "push" : "replace"](this.entry());
  }

  /** Goes to where the reader last was in this view and game. */
  private revisit(view: Route, game: Game, carried: string[][] = []): void {
    const last = new URLSearchParams(stored(`place.${view.name}.${game}`, "sessionStorage") ?? "");
    this.go(this.fragmentFor(view, game, Object.fromEntries([...last, ...carried])));
  }

  /** Goes to free play with this game, or rejects and changes nothing. */
  private async open(text: string, id?: string): Promise<void> {
    const named = fieldsBesideMoves(text);
    const game = choice(named, "game", GAMES, this.state.lang) ?? GAMES[0];
    const slot = this.games.slot(game);
    if (await this.arrive(slot.open(text, id))) {
      this.set({ dialog: undefined });
      this.show({ view: this.home, game, fields: new URLSearchParams() }, "push");
    }
  }

  /** Waits for a game to open, and says whether the reader is still on the way to it. */
  private async arrive(opening: Promise<unknown>): Promise<boolean> {
    this.arrival = opening;
    try {
      await opening;
      return this.arrival === opening;
    } finally {
      if (this.arrival === opening) this.arrival = undefined;
    }
  }

  /** Shows what a link asks for. A broken one changes nothing, and stays there to be mended. */
  private async follow({ fragment, id }: Entry): Promise<void> {
    this.arrival = undefined;
    this.linkLanguage = new URLSearchParams(fragment).get("lang") ?? this.linkLanguage;
    this.set({ lang: pickLanguage(this.linkLanguage, this.state.lang), dialog: undefined });
    try {
      const text = unseal(fragment, this.state.lang);
      const place = this.placeOf(text);
      if (place.view !== this.home) {
        if (id) want(id);
        this.show(place);
        await this.restore(this.slotOnShow());
      } else if (await this.arrive(this.openLinked(place, text, id))) {
        this.show({ ...place, fields: new URLSearchParams() });
      }
    } catch (error) {
      this.alertBrokenLink(error);
    }
  }

  /** Throws if the page has no such place. */
  private placeOf(text: string): Place {
    const { lang } = this.state;
    const fields = new URLSearchParams(text);
    const renamed = this.routes.find(({ formerly }) => formerly?.name === fields.get("view"));
    if (renamed?.formerly) return { view: renamed, game: renamed.formerly.game, fields };
    const names = this.routes.map(({ name }) => name);
    const name = choice(fields, "view", names, lang);
    const bare = [...fields.keys()].every((field) => field === "lang");
    const view = this.routes.find((it) => (bare ? it.landing : it.name === name)) ?? this.home;
    const last = GAMES.find((game) => view.landing && game === stored("game") && view.suits(game));
    const game = choice(fields, "game", GAMES, lang) ?? last ?? this.state.game;
    if (view.suits(game)) return { view, game, fields };
    const values = { view: this.say(view.label), game: this.say(NAMES[game].label) };
    throw new Error(this.say("page.link.no-view", values));
  }

  /** The shelf comes first, since the address may be a move behind. */
  private async openLinked({ game, fields }: Place, text: string, id?: string): Promise<void> {
    const slot = this.games.slot(game);
    if (id && slot.owns(id) && (await slot.resume(id))) return;
    if (fields.has("long")) throw new Error(this.say("page.link.left-out", { limit: LINK_LIMIT }));
    await (ownFields(fields).length > 0 ? slot.open(text, id) : slot.restore());
  }

  /** Every change of place ends here. */
  private show({ view, game, fields }: Place, method: "push" | "replace" = "replace"): void {
    const own = String(new URLSearchParams(ownFields(fields)));
    store(`place.${view.name}.${game}`, own || null, "sessionStorage");
    if (view.landing) store("game", game);
    // Another tab may have made progress.
    this.set({ view, game, fields, trouble: undefined, done: readProgress() });
    this.address[method](this.entry());
  }

  private fragmentFor(view: Route, game: Game, fields: Fields): string {
    return String(new URLSearchParams([["view", view.name], ["game", game], ...ownFields(fields)]));
  }

  /** The fragment for free play, which says so when it has to leave the game out. */
  private gameFragment(): string {
    const { game, fields } = this.state;
    const fragment = this.games.fragment(game);
    if (fields.has("long") === Boolean(fragment)) {
      this.set({ fields: new URLSearchParams(fragment ? "" : "long=1") });
    }
    return fragment ?? `game=${game}&long=1`;
  }

  private entry(): Entry {
    const { view, game, fields, lang } = this.state;
    const own = view === this.home ? this.gameFragment() : this.fragmentFor(view, game, fields);
    return { fragment: this.linkLanguage ? `${own}&lang=${lang}` : own, id: this.slotOnShow()?.id };
  }
}
