/** Small pieces that several panels use. */

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Status } from "#core";
import type { Player } from "../types.ts";
import type { Say } from "../words.ts";
import type { Match } from "./match.ts";
import type { Settings } from "./settings.ts";
import type { Widget } from "./widget.ts";

/** All that a panel draws from. */
export interface Scene {
  widget: Widget;
  match: Match;
  status: Status;
  settings: Settings;
  say: Say;
}

/** Whatever a template can hold. */
export type Content = TemplateResult | string | typeof nothing;

export function when(condition: unknown, content: () => Content): Content {
  return condition ? content() : nothing;
}

export function other(player: Player): Player {
  return player === "Alice" ? "Bob" : "Alice";
}

interface ButtonOptions {
  enabled?: boolean;
  pressed?: boolean;
  primary?: boolean;
}

/** A button worded by the catalogue. One that is off keeps the focus, which `disabled` would drop. */
export function button(
  scene: Scene,
  key: string,
  action: (match: Match) => void,
  options: ButtonOptions = {},
): TemplateResult {
  const { enabled = true, pressed, primary } = options;
  return html`<button type="button" part="button" class=${primary ? "button primary" : "button"}
    aria-disabled=${enabled ? nothing : "true"} aria-pressed=${pressed ?? nothing}
    @click=${(): unknown => enabled && scene.widget.act(action)}>${scene.say(key)}</button>`;
}

/** An invisible slider over a picture: clicks, drags and keys all work, with nothing measured. */
export function slider(
  label: string,
  [min, max]: [number, number],
  value: number,
  go: (value: number) => void,
): TemplateResult {
  return html`<input type="range" aria-label=${label} min=${min} max=${max} .value=${String(value)}
    @input=${(event: Event): void => go((event.target as HTMLInputElement).valueAsNumber)}>`;
}
