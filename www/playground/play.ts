// Free play: the game in progress with all its analysis, and what can be done with it.

import "./notices.ts";
import { html, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { actionsFor } from "./actions.ts";
import { GAMES } from "./games.ts";
import { icon } from "./icons.ts";
import { PageElement } from "./view.ts";

/** Where a board with every control in sight would not fit the window. */
const cramped = matchMedia("(max-width: 46rem), (max-height: 30rem)");

class PlayView extends PageElement {
  @state() private folded = cramped.matches;

  protected override firstUpdated(): void {
    cramped.addEventListener("change", () => {
      this.folded = cramped.matches;
    });
  }

  protected override render(): TemplateResult {
    const { page, folded } = this;
    Object.assign(page.games.board(page.game), { folded, you: true });
    const boards = GAMES.map(
      (game) => html`<div ?hidden=${game !== page.game}>${page.games.boards[game]}</div>`,
    );
    const buttons = actionsFor(page.game).map(
      (action) =>
        html`<button class="button quiet" @click=${() => action.act(page)}>${icon(action.icon)}${page.say(action.label)}</button>`,
    );
    return html`
      <div class="boards">${boards}<game-notices .page=${page}></game-notices></div>
      <div class="actions">${buttons}</div>`;
  }
}
customElements.define("play-view", PlayView);
