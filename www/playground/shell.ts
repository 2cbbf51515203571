// The page around the views: which one shows, for which game, and the address that says so.

import { html, type TemplateResult } from "lit";
import { pickLanguage, say } from "../words.ts";
import { Address, fragmentOf, LINK_LIMIT, linkTo } from "./address.ts";
import { closeButton } from "./controls.ts";
import { footer } from "./footer.ts";
import { choice, GAMES, type Game, Games, newGameText } from "./games.ts";
import { header, type Switches } from "./header.ts";
import { playView } from "./play.ts";
import { keepGames, restoreGames } from "./reload.ts";
import { store, stored } from "./storage.ts";
import { switchTheme, systemIsDark } from "./theme.ts";
import { LightElement, messageOf, type Page, type View } from "./view.ts";
import { VIEWS } from "./views.ts";

/** A link to Play with only these fields shows the game in progress. */
const PLACE_FIELDS = ["view", "game", "lang", "long"];

export class Shell extends LightElement {
  private readonly games = new Games();
  private readonly address = new Address();
  /** Each view opened so far, as it last saw the page. */
  private readonly pages = new Map<View, Page>();
  private view = playView;
  private game: Game = "hill";
  private fields = new URLSearchParams();
  /** A language that a link asked for stays in the address. */
  private linkLanguage =
    new URLSearchParams(fragmentOf(location.href)).get("lang") ??
    new URLSearchParams(location.search).get("lang");
  private language = pickLanguage(this.linkLanguage, stored("lang"), document.documentElement.lang);
  private trouble = "";
  private starting = true;

  private readonly switches: Switches = {
    view: (view) => {
      const last = this.pages.get(view);
      const fields = view !== playView && last?.game === this.game ? last.fields : undefined;
      this.go(this.fragmentFor(view, fields));
    },
    game: (game) => this.show(this.view, game),
    language: (tag) => {
      store("lang", tag);
      this.linkLanguage &&= tag;
      this.language = tag;
      this.show(this.view, this.game, this.fields);
    },
    theme: () => {
      switchTheme();
      this.requestUpdate();
    },
  };

  protected override async firstUpdated(): Promise<void> {
    await Promise.all(GAMES.map((game) => this.games.boards[game].ready));
    const fragment = fragmentOf(location.href);
    const restored = await restoreGames(this.games, fragment, this.language);
    if (fragment) await this.follow(fragment, restored);
    this.starting = false;
    this.requestUpdate();

    for (const game of GAMES) {
      this.games.boards[game].addEventListener("game-change", () => {
        if (this.view === playView && this.game === game) this.writeAddress();
      });
    }
    systemIsDark.addEventListener("change", () => this.requestUpdate());
    addEventListener("hashchange", ({ newURL }) => this.follow(fragmentOf(newURL)));
    addEventListener("pagehide", () => keepGames(this.games, this.address.written));
  }

  /** Shows what a link asks for. A broken one changes nothing, and stays there to be mended. */
  private async follow(fragment: string, gameIsOpen = false): Promise<void> {
    this.address.cancel();
    const fields = new URLSearchParams(fragment);
    this.linkLanguage = fields.get("lang") ?? this.linkLanguage;
    this.language = pickLanguage(this.linkLanguage, this.language);
    try {
      const names = VIEWS.map(({ name }) => name);
      const name = choice(fields, "view", names, this.language);
      const view = VIEWS.find((known) => known.name === name) ?? playView;
      const game = choice(fields, "game", GAMES, this.language) ?? this.game;
      if (view === playView && !gameIsOpen) await this.openGame(game, fragment, fields);
      this.show(view, game, view === playView ? undefined : fields);
    } catch (error) {
      this.alert(say(this.language, "page.link.broken", { cause: messageOf(error) }));
    }
  }

  private async openGame(game: Game, fragment: string, fields: URLSearchParams): Promise<void> {
    if (this.starting) this.game = game;
    if (fields.has("long") && this.games.fragment(game)) {
      throw new Error(say(this.language, "page.link.left-out", { limit: LINK_LIMIT }));
    }
    const holdsGame = [...fields.keys()].some((name) => !PLACE_FIELDS.includes(name));
    if (holdsGame) await this.games.open(fragment, this.language);
  }

  private go(fragment: string): void {
    this.address.push(fragment);
    this.follow(fragment);
  }

  private show(view: View, game: Game, fields = new URLSearchParams()): void {
    Object.assign(this, { view, game, fields, trouble: "" });
    this.writeAddress();
    this.requestUpdate();
  }

  private alert(message: string): void {
    this.trouble = message;
    this.requestUpdate();
    this.updateComplete.then(() => this.querySelector("main > .alert")?.scrollIntoView(false));
  }

  private fragmentFor(view: View, fields?: URLSearchParams | Record<string, string>): string {
    const own = [...new URLSearchParams(fields)].filter(([name]) => !PLACE_FIELDS.includes(name));
    return String(new URLSearchParams([["view", view.name], ["game", this.game], ...own]));
  }

  /** The fragment for Play, which says so when it has to leave the game out. */
  private gameFragment(): string {
    const fragment = this.games.fragment(this.game);
    if (this.fields.has("long") === Boolean(fragment)) {
      this.fields = new URLSearchParams(fragment ? "" : "long=1");
      this.requestUpdate();
    }
    return fragment ?? `game=${this.game}&long=1`;
  }

  private writeAddress(): void {
    this.address.replace(() => {
      const { view, fields, linkLanguage } = this;
      const fragment = view === playView ? this.gameFragment() : this.fragmentFor(view, fields);
      return linkLanguage ? `${fragment}&lang=${this.language}` : fragment;
    });
  }

  private pageFor(view: View): Page {
    const { language: lang, game, fields, games } = this;
    const last = this.pages.get(view);
    if (last?.lang === lang && last.game === game && last.fields === fields) return last;
    return {
      ...{ lang, game, fields, games },
      say: (key, values) => say(lang, key, values),
      remember: (own) => {
        if (this.view === view) this.show(view, this.game, new URLSearchParams(own));
      },
      link: (own) => linkTo(this.fragmentFor(view, own)),
      go: (fragment) => this.go(fragment),
      play: (chosen, position) => this.go(newGameText(chosen, position)),
      alert: (message) => this.alert(message),
    };
  }

  protected override render(): TemplateResult {
    const page = this.pageFor(this.view);
    this.pages.set(this.view, page);
    for (const element of [document.documentElement, ...Object.values(this.games.boards)]) {
      if (element.lang !== page.lang) element.lang = page.lang;
    }
    document.title = `${page.say(this.view.label)} · ${page.say("page.name")}`;
    const trouble = html`<div class="alert">
      <p role="alert">${this.trouble}</p>
      ${closeButton(page, () => this.alert(""))}
    </div>`;
    const views = [...this.pages].map(
      ([view, seen]) =>
        html`<div data-view=${view.name} ?hidden=${view !== this.view}>${view.render(seen)}</div>`,
    );
    return html`${header(page, this.view, this.switches)}
      <main aria-busy=${this.starting}>${this.trouble ? trouble : null}${views}</main>
      ${this.starting ? null : footer(page)}`;
  }
}
customElements.define("playground-shell", Shell);
