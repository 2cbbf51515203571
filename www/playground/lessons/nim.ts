// Heaps drawn as rows of counters, for the steps that come before the hill.

import { html, type TemplateResult } from "lit";
import type { Say } from "../../words.ts";

const BUNDLES = [4, 2, 1];

/** `take` hears which heap was picked, and how many counters; without it this is a picture. */
export function nimBoard(
  say: Say,
  heaps: number[],
  bundled: boolean,
  take?: (heap: number, count: number) => void,
): TemplateResult {
  const row = (size: number, heap: number) => {
    const counter = (count: number) =>
      take
        ? html`<button class="counter" aria-label=${say("lesson.nim.take", { size, count })}
            @click=${() => take(heap, count)}></button>`
        : html`<span class="counter"></span>`;
    const bundle = (value: number) => html`<td>${size & value ? html`<b>${value}</b>` : null}</td>`;
    return html`<tr>
      <th scope="row">${size}</th>
      <td><div class="counters">${Array.from({ length: size }, (_, index) => counter(size - index))}</div></td>
      ${bundled ? BUNDLES.map(bundle) : null}
    </tr>`;
  };
  return html`<div class="card"><table class="nim">
    <thead><tr>
      <th colspan="2">${say("lesson.nim.heaps")}</th>
      ${bundled ? html`<th colspan=${BUNDLES.length}>${say("lesson.nim.bundles")}</th>` : null}
    </tr></thead>
    <tbody>${heaps.map(row)}</tbody>
  </table></div>`;
}
