// The one owner of the address, the history and storage. Views ask it for a change, and it hands
// the shell a new state. The rest of this folder is its parts.

import type { TemplateResult } from "lit";
import { NAMES } from "../../names.ts";
import { pickLanguage, say } from "../../words.ts";
import { GAMES, type Game } from "../games.ts";
import { choice, LINK_LIMIT, newGameText } from "../links.ts";
import { messageOf } from "../view.ts";
import { Address, currentFragment, languageInAddress, linkTo } from "./address.ts";
import { Games } from "./games.ts";
import { keepGames, restoreGames } from "./reload.ts";
import { Progress, store, stored } from "./storage.ts";
import { isDark, switchTheme, systemIsDark } from "./theme.ts";

/** All that the keeper knows of a view. */
export interface Route {
  /** As in `#view=play`. */
  readonly name: string;
  /** The catalogue key of its name. */
  readonly label: string;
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
  /** The names of the steps that the reader has finished. */
  readonly done: ReadonlySet<string>;
  readonly trouble?: { message: string };
  readonly dialog?: Dialog;
}

type Fields = URLSearchParams | Record<string, string>;

/** A link to Play with only these fields shows the game in progress. */
const PLACE_FIELDS = ["view", "game", "lang", "long"];

export class Keeper {
  readonly games = new Games();
  state: State;
  private readonly address = new Address();
  private readonly progress = new Progress();
  /** The view that shows the game in progress. Its address is that game. */
  private readonly home: Route;
  /** Where the reader last was in each view. */
  private readonly visited = new Map<Route, Place>();
  /** A language that a link asked for stays in the address. */
  private linkLanguage = languageInAddress();

  /** The first of `routes` is Play. */
  constructor(
    private readonly routes: readonly Route[],
    private readonly changed: (state: State) => void,
  ) {
    this.home = routes[0];
    this.state = {
      view: this.home,
      game: GAMES[0],
      fields: new URLSearchParams(),
      starting: true,
      lang: pickLanguage(this.linkLanguage, stored("lang"), document.documentElement.lang),
      dark: isDark(),
      done: this.progress.read(),
    };
  }

  /** Shows what the address asks for, and follows it from then on. */
  async start(): Promise<void> {
    const { games } = this;
    await Promise.all(GAMES.map((game) => games.boards[game].ready));
    const fragment = currentFragment();
    const restored = await restoreGames(games, fragment, this.state.lang);
    if (fragment) await this.follow(fragment, restored);
    this.set({ starting: false });

    for (const game of GAMES) {
      games.boards[game].addEventListener("game-change", () => {
        if (this.state.view === this.home && this.state.game === game) this.writeAddress();
      });
    }
    systemIsDark.addEventListener("change", () => this.set({ dark: isDark() }));
    this.address.listen((fragment) => this.follow(fragment));
    addEventListener("pagehide", () => keepGames(games, this.address.written));
  }

  /** Opens a fragment as a link would, with an entry for the Back button. */
  go(fragment: string): void {
    this.address.push(fragment);
    this.follow(fragment);
  }

  /** Goes to Play and starts a new game there. */
  play(game: Game, position: string): void {
    this.go(newGameText(game, position));
  }

  /** Goes to Play with a saved game, or rejects and changes nothing. */
  async open(text: string): Promise<void> {
    this.go(`game=${await this.games.open(text, this.state.lang)}`);
  }

  /** Keeps a view's own fields in the address, if that view is on show. */
  remember(view: Route, fields: Fields): void {
    if (this.state.view === view) this.show(view, this.state.game, new URLSearchParams(fields));
  }

  /** The address of a view with these fields. */
  link(view: Route, fields: Fields): string {
    return linkTo(this.fragmentFor(view, fields));
  }

  switchView(view: Route): void {
    const last = this.visited.get(view);
    const resumes = view !== this.home && last?.game === this.state.game;
    this.go(this.fragmentFor(view, resumes ? last.fields : {}));
  }

  switchGame(game: Game): void {
    const { view } = this.state;
    this.show(view.suits(game) ? view : this.home, game);
  }

  switchLanguage(lang: string): void {
    store("lang", lang);
    this.linkLanguage &&= lang;
    this.set({ lang });
    this.show(this.state.view, this.state.game, this.state.fields);
  }

  switchTheme(): void {
    switchTheme();
    this.set({ dark: isDark() });
  }

  markDone(name: string): void {
    this.progress.add(name);
    this.set({ done: this.progress.read() });
  }

  /** The text that was left in a box of this tab. */
  draft(name: string): string {
    return stored(name, "sessionStorage") ?? "";
  }

  keepDraft(name: string, text: string): void {
    store(name, text || null, "sessionStorage");
  }

  /** Shows trouble above the view, until it is dismissed or the reader moves on. */
  alert(message: string): void {
    this.set({ trouble: { message } });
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
    this.changed(this.state);
  }

  /** Shows what a link asks for. A broken one changes nothing, and stays there to be mended. */
  private async follow(fragment: string, gameIsOpen = false): Promise<void> {
    this.address.cancel();
    const fields = new URLSearchParams(fragment);
    this.linkLanguage = fields.get("lang") ?? this.linkLanguage;
    const lang = pickLanguage(this.linkLanguage, this.state.lang);
    this.set({ lang });
    try {
      const { view, game } = this.placeOf(fields);
      if (view === this.home && !gameIsOpen) await this.openGame(game, fragment, fields);
      this.show(view, game, view === this.home ? undefined : fields);
    } catch (error) {
      this.alert(say(lang, "page.link.broken", { cause: messageOf(error) }));
    }
  }

  /** Throws if the page has no such place. */
  private placeOf(fields: URLSearchParams): Place {
    const { lang } = this.state;
    const names = this.routes.map(({ name }) => name);
    const name = choice(fields, "view", names, lang);
    const view = this.routes.find((known) => known.name === name) ?? this.home;
    const game = choice(fields, "game", GAMES, lang) ?? this.state.game;
    if (view.suits(game)) return { view, game, fields };
    const values = { view: say(lang, view.label), game: say(lang, NAMES[game].label) };
    throw new Error(say(lang, "page.link.no-view", values));
  }

  private async openGame(game: Game, fragment: string, fields: URLSearchParams): Promise<void> {
    const { starting, lang } = this.state;
    if (starting) this.set({ game });
    if (fields.has("long") && this.games.fragment(game)) {
      throw new Error(say(lang, "page.link.left-out", { limit: LINK_LIMIT }));
    }
    const holdsGame = [...fields.keys()].some((name) => !PLACE_FIELDS.includes(name));
    if (holdsGame) await this.games.open(fragment, lang);
  }

  /** Every change of place ends here. */
  private show(view: Route, game: Game, fields = new URLSearchParams()): void {
    this.visited.set(view, { view, game, fields });
    // Another tab may have made progress.
    this.set({ view, game, fields, trouble: undefined, done: this.progress.read() });
    this.writeAddress();
  }

  private fragmentFor(view: Route, fields: Fields): string {
    const own = [...new URLSearchParams(fields)].filter(([name]) => !PLACE_FIELDS.includes(name));
    return String(new URLSearchParams([["view", view.name], ["game", this.state.game], ...own]));
  }

  /** The fragment for Play, which says so when it has to leave the game out. */
  private gameFragment(): string {
    const { game, fields } = this.state;
    const fragment = this.games.fragment(game);
    if (fields.has("long") === Boolean(fragment)) {
      this.set({ fields: new URLSearchParams(fragment ? "" : "long=1") });
    }
    return fragment ?? `game=${game}&long=1`;
  }

  private writeAddress(): void {
    this.address.replace(() => {
      const { view, fields, lang } = this.state;
      const fragment = view === this.home ? this.gameFragment() : this.fragmentFor(view, fields);
      return this.linkLanguage ? `${fragment}&lang=${lang}` : fragment;
    });
  }
}
