import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { NAMES } from "../names.ts";
import { languages } from "../words.ts";
import { segmented } from "./controls.ts";
import { GAMES, type Game } from "./games.ts";
import { icon } from "./icons.ts";
import type { Keeper } from "./keeper/keeper.ts";
import type { Page, View } from "./view.ts";
import { VIEWS } from "./views.ts";

export function header(page: Page, keeper: Keeper): TemplateResult {
  const { say } = page;
  const { view: current, dark } = keeper.state;
  const link = (view: View) => {
    const follow = (event: MouseEvent) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      keeper.switchView(view);
    };
    const href = `#view=${view.name}&game=${page.game}`;
    const here = view === current ? "page" : "false";
    return html`<a href=${href} aria-current=${here} @click=${follow}>${say(view.label)}</a>`;
  };
  const views = VIEWS.filter((view) => !view.unlisted && view.suits(page.game));
  const games = GAMES.map((game): [Game, string] => [game, say(NAMES[game].label)]);
  const options = languages().map(
    ({ tag, name }) =>
      html`<option value=${tag} lang=${tag} .selected=${live(tag === page.lang)}>${name}</option>`,
  );
  const chooseLanguage = ({ target }: { target: HTMLSelectElement }) =>
    keeper.switchLanguage(target.value);
  const theme = say(dark ? "page.theme.light" : "page.theme.dark");
  return html`<header class="masthead">
    <h1>${say("page.name")}</h1>
    ${segmented("game", say("page.game"), games, page.game, (game) => keeper.switchGame(game))}
    <nav aria-label=${say("page.views")}>${views.map(link)}</nav>
    <div class="preferences">
      <select aria-label=${say("page.language")} @change=${chooseLanguage}>${options}</select>
      <button class="button quiet square" aria-label=${theme} title=${theme} @click=${() => keeper.switchTheme()}>
        ${icon(dark ? "sun" : "moon")}
      </button>
    </div>
  </header>`;
}
