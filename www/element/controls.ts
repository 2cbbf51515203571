/** The buttons that are always there. */

import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Player } from "../types.ts";
import { HINT_STEPS } from "./match.ts";
import { button, type Content, type Scene, when } from "./parts.ts";
import type { Aid, Settings } from "./settings.ts";

export function offers({ settings }: Scene, control: Settings["controls"][number]): boolean {
  return settings.controls.includes(control);
}

function aid(scene: Scene, name: Aid, key: string): TemplateResult {
  const { aids } = scene.match;
  return button(scene, key, () => aids.delete(name) || aids.add(name), { pressed: aids.has(name) });
}

function hint(scene: Scene): TemplateResult {
  const { match, status } = scene;
  const yourTurn = match.seat(status.toMove) === "human" && !status.result && !match.answered;
  const more =
    match.hintStep === 0 ||
    (match.hintStep < HINT_STEPS && status.verdict?.winner === status.toMove);
  // An exercise has already said that there is a win.
  const first = match.exercise === null ? 1 : 2;
  const next = (): void => {
    match.hintStep = Math.max(first, match.hintStep + 1);
  };
  return button(scene, match.hintStep > 0 ? "button.next-hint" : "button.hint", next, {
    enabled: yourTurn && more,
  });
}

export function toolbar(scene: Scene): Content {
  const { widget, match, status, settings } = scene;
  const [game, helps] = [match.exercise === null, settings.hints !== "off"];
  const twoPeople = match.seat("Alice") === "human" && match.seat("Bob") === "human";
  if (widget.review && !widget.review.match) return nothing;
  return html`<div class="toolbar" part="controls">
    ${when(
      game && offers(scene, "undo"),
      () => html`
      ${button(scene, "button.undo", () => match.undo(), { enabled: status.step > 0 })}
      ${button(scene, "button.redo", () => match.redo(), { enabled: status.step < status.length })}`,
    )}
    ${when(game && offers(scene, "restart"), () => button(scene, "button.restart", () => widget.owner.restart()))}
    ${when(helps && offers(scene, "hint"), () => hint(scene))}
    ${when(helps && offers(scene, "aids"), () => aid(scene, "reason", "button.reason"))}
    ${when(helps && game && twoPeople && offers(scene, "aids"), () => aid(scene, "arrow", "button.arrow"))}
  </div>`;
}

function seat({ widget, match, say }: Scene, player: Player): TemplateResult {
  const choose = ({ target }: Event): void =>
    widget.owner.setAttribute(player.toLowerCase(), (target as HTMLSelectElement).value);
  const solver = match.seat(player) === "solver";
  return html`<label><span class="token" data-player=${player}></span>${player}
    <select @change=${choose}>
      <option value="human" .selected=${live(!solver)}>${say("seat.human")}</option>
      <option value="solver" .selected=${live(solver)}>${say("seat.solver")}</option>
    </select></label>`;
}

/** What is wanted less often. */
export function footer(scene: Scene): Content {
  const { widget, match, status, settings } = scene;
  if (match.exercise !== null || widget.review) return nothing;
  const helps = settings.hints !== "off";
  const going = match.playingOut;
  return html`<div class="toolbar quiet" part="controls">
    ${when(helps && offers(scene, "aids"), () => html`${aid(scene, "marks", "button.marks")}${aid(scene, "chart", "button.chart")}`)}
    ${when(helps && offers(scene, "play-out"), () =>
      button(
        scene,
        going ? "button.stop" : "button.play-out",
        () => (going ? match.stop() : match.playOut()),
        { enabled: !status.result },
      ),
    )}
    ${when(offers(scene, "play-out") && status.overview && status.canSkip, () =>
      button(scene, "button.skip", () => match.skip(), { enabled: !going }),
    )}
  </div>
  ${when(offers(scene, "seats"), () => html`<div class="seats" part="seats">${seat(scene, "Alice")}${seat(scene, "Bob")}</div>`)}`;
}
