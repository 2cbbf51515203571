// What teachers take away: kept out of the header, which is for players.

import { html, type TemplateResult } from "lit";
import { downloadProduct, isOneFile } from "./downloads.ts";
import { has } from "./games.ts";
import { messageOf, type Page } from "./view.ts";

export function footer(page: Page): TemplateResult {
  const { say, game } = page;
  const save = () =>
    downloadProduct("hill-and-stones.html", say).catch((error) =>
      page.keeper.alert(messageOf(error)),
    );
  const offline = html`<button title=${say("page.offline.help")} @click=${save}>${say("page.offline")}</button>`;
  const worksheet = html`<a href="#view=worksheet&game=${game}" @click=${() => scrollTo(0, 0)}>${say("page.worksheet.link")}</a>`;
  return html`<footer class="colophon">
    ${has(game, "puzzles") ? worksheet : null}
    ${isOneFile ? null : offline}
  </footer>`;
}
