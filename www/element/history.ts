/** The list of moves, and the chart of who was winning. */

import { html, nothing, svg, type TemplateResult } from "lit/html.js";
import type { Entry } from "#core";
import type { Player } from "../types.ts";
import { type Content, type Scene, slider, when } from "./parts.ts";

export function moveList({ widget, match, status, settings, say }: Scene): Content {
  if (match.exercise !== null || widget.review) return nothing;
  const flagsMistakes =
    match.shows("chart") || (settings.hints !== "off" && status.result !== null);
  const current = (step: number): unknown => (step === status.step ? "step" : nothing);
  const goTo = (step: number) => (): void => widget.act(() => match.goTo(step));
  const end = (step: number, label: string): TemplateResult =>
    html`<li><button type="button" aria-current=${current(step)} @click=${goTo(step)}>${label}</button></li>`;
  // The number and the flag are drawn by CSS, which keeps a long list within the budget of nodes.
  const entry = ({ mistake, ...move }: Entry): TemplateResult => {
    const flagged = mistake && flagsMistakes;
    return html`<li><button type="button" data-step=${move.step} ?data-mistake=${flagged}
      aria-current=${current(move.step)} aria-label=${say(flagged ? "moves.mistake" : "moves.entry", move)}
      @click=${goTo(move.step)}><span class="token" data-player=${move.player}></span>${say("moves.move", move)}</button></li>`;
  };
  const hidesEnd = (status.moves.at(-1)?.step ?? 0) < status.length;
  return html`<ol class="moves" part="moves" aria-label=${say("moves.title")}>
    ${end(0, say("moves.start"))}${status.moves.map(entry)}
    ${when(hidesEnd, () => end(status.length, say("moves.end", { step: status.length })))}
  </ol>`;
}

const HEIGHTS: Record<Player, number> = { Alice: 12, Bob: 48 };

export function chart({ widget, match, status, say }: Scene): Content {
  if (!match.shows("chart") || match.exercise !== null || widget.review) return nothing;
  const across = (step: number): number => (100 * step) / Math.max(1, status.length);
  const points = status.chart.map(([step, winner]) => `${across(step)},${HEIGHTS[winner]}`);
  const here = across(status.step);
  return html`<div class="chart" part="chart">
    <div class="axis"><span>${say("chart.winning", { player: "Alice" })}</span><span>${say("chart.winning", { player: "Bob" })}</span></div>
    <div class="scrub">
      <svg viewBox="0 0 100 60" preserveAspectRatio="none" aria-hidden="true">${svg`
        <path class="level" d="M0 30H100"/><path class="here" d="M${here} 0V60"/>
        <polyline class="line" points=${points.join(" ")}/>
        <path class="dots" d=${status.length <= 40 ? points.map((point) => `M${point}h0`).join("") : ""}/>`}
      </svg>
      ${slider(say("chart.label"), [0, status.length], status.step, (step) => widget.act(() => match.goTo(step)))}
    </div>
  </div>`;
}
