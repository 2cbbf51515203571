// What must be said under the board of free play: that no link can hold it, that help is off, or that
// the opponent is not perfect.

import "./styles/keeper.css";
import { html, type TemplateResult } from "lit";
import { LINK_LIMIT } from "./links.ts";
import { PageElement } from "./view.ts";

class GameNotices extends PageElement {
  private readonly hear = (): void => this.requestUpdate();

  protected override render(): TemplateResult {
    const { games, game, fields, say } = this.page;
    const board = games.board(game);
    board.addEventListener("game-change", this.hear);
    const tooLong = html`<p class="note">${say("page.too-long", { limit: LINK_LIMIT })}</p>`;
    const helpOff = html`<p class="muted">
      ${say("page.help.off")}
      <button class="button" @click=${() => board.removeAttribute("hints")}>${say("page.help.on")}</button>
    </p>`;
    const player = board.bob === "casual" ? "Bob" : board.alice === "casual" && "Alice";
    const casual = player
      ? html`<p class="muted">${say("page.casual.note", { player })}</p>`
      : null;
    return html`<div role="status">${fields.has("long") ? tooLong : null}${casual}</div>
      ${board.hints === "off" ? helpOff : null}`;
  }
}
customElements.define("game-notices", GameNotices);
