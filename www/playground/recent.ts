// The Recent games dialog, which reaches the games that Back and Forward no longer do.

import "./styles/recent.css";
import { html, type TemplateResult } from "lit";
import { NAMES } from "../names.ts";
import { GAMES } from "./games.ts";
import { type Label, MOST_KEPT } from "./keeper/shelf.ts";
import type { Page } from "./view.ts";

/** More than fits in a row. */
const EXCERPT_LENGTH = 80;

function row({ say, lang, keeper }: Page, { id, time, text }: Label): TemplateResult | null {
  const fields = new URLSearchParams(text);
  const game = GAMES.find((known) => known === fields.get("game"));
  if (!game) return null;
  const when = new Date(time).toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" });
  return html`<li>
    <button class="button quiet" @click=${() => keeper.reopen(id)}>
      <strong>${say(NAMES[game].label)}</strong>
      <code>${fields.get("position")?.slice(0, EXCERPT_LENGTH)}</code>
      <small>${say("page.recent.moves", { count: Number(fields.get("step")), when })}</small>
    </button>
  </li>`;
}

export function showRecent(page: Page): void {
  const { say } = page;
  const labels = page.games.recent();
  const rule = labels.length < MOST_KEPT ? "page.recent.rule" : "page.recent.full";
  const content = () => html`<p class="muted">${say(rule, { limit: MOST_KEPT })}</p>
    ${labels.length > 0 ? html`<ol class="recent">${labels.map((label) => row(page, label))}</ol>` : html`<p>${say("page.recent.none")}</p>`}`;
  page.keeper.openDialog({ title: say("page.recent.title"), content });
}
