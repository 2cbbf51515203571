/** An exercise with a `name`, as a field of the form around it. */

import { say } from "../words.ts";
import type { Widget } from "./widget.ts";

/** Tells the form what to submit, and what to bring back after Back or a reload. */
export function updateField(field: ElementInternals, name: string, widget: Widget): void {
  const position = name && widget.hasGame && widget.play.question();
  const answer = (position && widget.play.firstAnswer()) || "";
  const entries = new FormData();
  if (position) {
    entries.set(name, answer);
    entries.set(`${name}.position`, position);
  }
  field.setFormValue(entries, answer ? `${position}|${answer}` : null);
  const { required, lang } = widget.settings;
  const valueMissing = Boolean(position) && required && !answer;
  const cell = field.shadowRoot?.querySelector<HTMLElement>('[tabindex="0"]') ?? undefined;
  field.setValidity({ valueMissing }, say(lang, "task.required"), cell);
}

/** Gives the answer again, unless the page now asks another question or has been answered. */
export function restoreField(state: string, widget: Widget): void {
  const [position, answer] = state.split("|");
  if (position === widget.play.question() && !widget.play.firstAnswer())
    widget.send("play", answer);
}
