// A worksheet's pages: the questions, and then the answers.

import { html, type TemplateResult } from "lit";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { analyse, figure } from "../index.ts";
import { NAMES } from "../names.ts";
import type { Analysis, Move, Take } from "../types.ts";
import type { Game } from "./games.ts";
import type { Page } from "./view.ts";

const MOVES_LISTED = 8;

/** A position's analysis, with its figure as asked and as answered. */
type Item = Analysis<Move | Take> & { asked: string; answered: string };

export interface Solved {
  game: Game;
  items: Item[];
}

export async function solve(
  game: Game,
  positions: string[],
  lang: string,
  signal: AbortSignal,
): Promise<Solved> {
  const items: Item[] = [];
  for (const position of positions) {
    const drawn = (answer: boolean) =>
      figure(game, position, { lang, plain: true, reason: answer, arrow: answer });
    const analysis = await analyse(game, position, { lang, maxMoves: MOVES_LISTED, signal });
    items.push({ ...analysis, asked: await drawn(false), answered: await drawn(true) });
  }
  signal.throwIfAborted();
  return { game, items };
}

function verdict({ say }: Page, game: Game, item: Item): string {
  const { winner, toMove, best, winningMoves, winningMovesComplete } = item;
  if (!best) return say("status.won", { winner });
  if (winner !== toMove) return say("task.none", { player: toMove });
  // The budget may have run out before the list was begun.
  const found = winningMoves.length > 0 ? winningMoves : [best];
  const moves = found
    .map((move) => say("pile" in move ? NAMES[game].phrase : "moves.move", { ...move }))
    .reduce((first, second) => say("board.list", { first, second }));
  const key = winningMovesComplete ? "page.worksheet.wins" : "page.worksheet.wins-some";
  return say(key, { count: found.length, moves });
}

export function sheets(page: Page, { game, items }: Solved, withAnswers: boolean): TemplateResult {
  const { say } = page;
  const title = say(NAMES[game].title);
  const allWin = items.every(({ best, winner, toMove }) => best && winner === toMove);
  const task = say(allWin ? "page.worksheet.task-wins" : "page.worksheet.task");
  const blank = (key: string) => html`<p class="blank">${say(key)}</p>`;
  const question = ({ asked }: Item) =>
    html`<li>
      ${unsafeHTML(asked)}
      <div class="working">${blank("page.worksheet.move")}${blank("page.worksheet.why")}</div>
    </li>`;
  const answer = (item: Item) =>
    html`<li>
      ${unsafeHTML(item.answered)}
      <p><strong>${verdict(page, game, item)}</strong> ${item.reason.text}</p>
    </li>`;
  const answers = () =>
    html`<section class="sheet answers">
      <div class="sheet-head"><h2>${say("page.worksheet.answers", { title })}</h2></div>
      <ol>${items.map(answer)}</ol>
    </section>`;
  return html`
    <section class="sheet questions">
      <div class="sheet-head">
        <h2>${title}</h2>${blank("page.worksheet.name")}${blank("page.worksheet.date")}
      </div>
      <p>${say(NAMES[game].rules)} <strong>${task}</strong></p>
      <ol>${items.map(question)}</ol>
    </section>
    ${withAnswers ? answers() : null}`;
}
