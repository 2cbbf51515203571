// A worksheet's pages: the questions, and then the answers.

import { html, type TemplateResult } from "lit";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { drawFigure } from "#core";
import { NAMES } from "../names.ts";
import type { Analysis } from "../types.ts";
import type { Game } from "./games.ts";
import { newGameText } from "./links.ts";
import type { Page } from "./view.ts";

function verdict({ say }: Page, analysis: Analysis): string {
  const { winner, toMove, best, winningMoves, winningMovesComplete } = analysis;
  if (!best) return say("status.won", { winner });
  if (winner !== toMove) return say("task.none", { player: toMove });
  // The budget may have run out before the list was begun.
  const found = winningMoves.length > 0 ? winningMoves : [best];
  const moves = found
    .map((move) => say("moves.move", { ...move }))
    .reduce((first, second) => say("board.list", { first, second }));
  const key = winningMovesComplete ? "page.worksheet.wins" : "page.worksheet.wins-some";
  return say(key, { count: found.length, moves });
}

export function sheets(page: Page, game: Game, analyses: Analysis[]): TemplateResult {
  const { say, lang } = page;
  const title = say(NAMES[game].title);
  const blank = (key: string) => html`<p class="blank">${say(key)}</p>`;
  const question = ({ position }: Analysis) =>
    html`<li>
      ${unsafeHTML(drawFigure(newGameText(game, position), lang, false, false, undefined, true))}
      <div class="working">${blank("page.worksheet.move")}${blank("page.worksheet.why")}</div>
    </li>`;
  const answer = (analysis: Analysis) => {
    const { position, winner, toMove, best, reason } = analysis;
    const advice = best && winner === toMove ? `${best.from}>${best.to}` : undefined;
    return html`<li>
      ${unsafeHTML(drawFigure(newGameText(game, position), lang, true, false, advice, true))}
      <p><strong>${verdict(page, analysis)}</strong> ${reason.text}</p>
    </li>`;
  };
  return html`
    <section class="sheet questions">
      <div class="sheet-head">
        <h2>${title}</h2>${blank("page.worksheet.name")}${blank("page.worksheet.date")}
      </div>
      <p>${say(NAMES[game].rules)} <strong>${say("page.worksheet.task")}</strong></p>
      <ol>${analyses.map(question)}</ol>
    </section>
    <section class="sheet answers">
      <div class="sheet-head"><h2>${say("page.worksheet.answers", { title })}</h2></div>
      <ol>${analyses.map(answer)}</ol>
    </section>`;
}
