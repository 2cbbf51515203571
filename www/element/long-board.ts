/** For boards too long to see at once: an overview to jump by, and a box to type a move in. */

import { html, nothing, svg } from "lit/html.js";
import { type Content, type Scene, slider, when } from "./parts.ts";

export function longBoardTools({
  widget,
  status: { overview, lastMove, vertical },
  settings,
  say,
}: Scene): Content {
  if (!overview) return nothing;
  const { first, last, bins, layers } = overview;
  const bars = (stretches: [number, number][]): string =>
    stretches.map(([at, width]) => `M${at} 0h${width}v1h${-width}z`).join("");
  // Not a form: a sandboxed frame never submits one.
  const submit = ({ currentTarget }: Event): void => {
    const input = (currentTarget as Element)
      .closest(".typed")
      ?.querySelector("input") as HTMLInputElement;
    widget.act((match) => {
      match.checkTurn();
      match.play(match.table.typed(input.value));
      input.value = "";
    });
  };
  const onKey = (event: KeyboardEvent): unknown =>
    event.key === "Enter" && !event.isComposing && submit(event);
  return html`<div class="overview" part="overview">
    <div class="scrub">
      <svg viewBox="0 0 ${bins} 1" preserveAspectRatio="none" aria-hidden="true">
        ${layers.map(([layer, stretches]) => svg`<path data-layer=${layer} d=${bars(stretches)}/>`)}
      </svg>
      ${slider(say("overview.label"), [first, last], lastMove?.to ?? first, (cell) => widget.lookAt(cell))}
    </div>
    <div class="axis"><span>${first === 0 ? say("board.hilltop") : first}</span><span>${last}</span></div>
  </div>
  ${when(
    !settings.still && !settings.picking,
    () => html`<div class="typed">
    <input type="text" autocomplete="off" aria-label=${say("typed.label")}
      placeholder=${vertical ? say("typed.destination") : say("typed.origin")} @keydown=${onKey}>
    <button type="button" class="button" part="button" @click=${submit}>${say("button.move")}</button>
  </div>`,
  )}`;
}
