// The menu: every game and every tool, under names that their users would look for.

import "./styles/menu.css";
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { NAMES } from "../names.ts";
import { languages } from "../words.ts";
import { type Action, actionsFor } from "./actions.ts";
import { downloadProduct, isOneFile } from "./downloads.ts";
import { GAMES, type Game } from "./games.ts";
import { icon } from "./icons.ts";
import type { Keeper } from "./keeper/keeper.ts";
import { viewText } from "./links.ts";
import { messageOf, type Page, type View } from "./view.ts";
import { VIEWS } from "./views.ts";

type Close = () => void;

export function viewLink(keeper: Keeper, view: View, text: string, close?: Close): TemplateResult {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    close?.();
    keeper.switchView(view);
    scrollTo(0, 0);
  };
  const href = `#${viewText(view.name, keeper.state.game)}`;
  const here = view === keeper.state.view ? "page" : "false";
  return html`<a href=${href} aria-current=${here} @click=${follow}>${text}</a>`;
}

function games({ say, game: current }: Page, keeper: Keeper, close: Close): TemplateResult {
  const button = (game: Game) => {
    const choose = () => {
      close();
      keeper.switchGame(game);
    };
    return html`<button class="button" aria-pressed=${game === current} @click=${choose}>${say(NAMES[game].label)}</button>`;
  };
  return html`<div class="games"><h3>${say("page.menu.games")}</h3>${GAMES.map(button)}</div>`;
}

function tools(page: Page, keeper: Keeper, close: Close): TemplateResult {
  const { say, game } = page;
  const [freePlay] = VIEWS;
  const button = (label: string, act: () => void) => {
    const click = () => {
      close();
      act();
    };
    return html`<button @click=${click}>${say(label)}</button>`;
  };
  /** It acts on the game in free play, so that comes into sight first. */
  const action = (wanted: Pick<Action, "label" | "act">) =>
    button(wanted.label, () => {
      if (keeper.state.view !== freePlay) keeper.switchView(freePlay);
      wanted.act(page);
    });
  const saveOffline = () =>
    downloadProduct("hill-and-stones.html", say).catch((error) => keeper.alert(messageOf(error)));
  const playCasual = () => Object.assign(page.games.board(game), { alice: "human", bob: "casual" });
  /** What is nowhere but here. */
  const only: Record<string, TemplateResult[]> = {
    "page.menu.board": [action({ label: "page.casual", act: playCasual })],
    "page.menu.class": isOneFile ? [] : [button("page.offline", saveOffline)],
  };
  const section = (name: string) => {
    const views = VIEWS.flatMap((view) =>
      view.menu?.section === name && view.suits(game)
        ? viewLink(keeper, view, say(view.menu.label ?? view.label), close)
        : [],
    );
    const actions = actionsFor(game)
      .filter((each) => each.section === name)
      .map(action);
    const entries = [...views, ...(only[name] ?? [])];
    if (entries.length + actions.length === 0) return null;
    return html`<section><h3>${say(name)}</h3>${entries}<div>${actions}</div></section>`;
  };
  return html`${["page.menu.board", "page.menu.contest", "page.menu.class"].map(section)}`;
}

function preferences({ say, lang }: Page, keeper: Keeper, close: Close): TemplateResult {
  const options = languages().map(
    ({ tag, name }) =>
      html`<option value=${tag} lang=${tag} .selected=${live(tag === lang)}>${name}</option>`,
  );
  const chooseLanguage = ({ target }: { target: HTMLSelectElement }) => {
    close();
    keeper.switchLanguage(target.value);
  };
  const { dark } = keeper.state;
  return html`<div class="preferences">
    <select class="button" aria-label=${say("page.language")} @change=${chooseLanguage}>${options}</select>
    <button class="button" @click=${() => keeper.switchTheme()}>
      ${icon(dark ? "sun" : "moon")}${say(dark ? "page.theme.light" : "page.theme.dark")}
    </button>
  </div>`;
}

export function showMenu(page: Page, keeper: Keeper): void {
  keeper.openDialog({
    title: page.say("page.name"),
    content: (close) =>
      html`<div class="menu">${[games, tools, preferences].map((part) => part(page, keeper, close))}</div>`,
  });
}
