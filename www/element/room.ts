/** Measures the space that the host gives a board, and whether the host is dark. */

import { html, type TemplateResult } from "lit/html.js";

/** In CSS pixels; 0 where not known. */
export interface Room {
  width: number;
  height: number;
  /** Whether the height is the host's to fill, and not the author's limit. */
  fill: boolean;
  cell: number;
  font: number;
}

/**
 * Unseen boxes that turn CSS into numbers. A height of 100% is 0 unless the host has one, and the
 * text colour's transition tells of a change of colour scheme.
 */
export function probes(changed: () => void): TemplateResult {
  return html`<div class="probe" @transitionend=${changed}><div></div></div>`;
}

export function measure(root: ShadowRoot, board: HTMLElement): Room {
  const [frame, probe] = root.querySelectorAll<HTMLElement>(".frame, .probe");
  const { color, fontSize } = getComputedStyle(probe);
  const bounded = probe.offsetHeight > 0;
  frame.toggleAttribute("data-bounded", bounded);
  frame.toggleAttribute("data-dark", Number(color.match(/\d+/)) > 127);
  const { offsetWidth: cell, offsetHeight: height } = probe.firstElementChild as HTMLElement;
  const jumps = board.querySelector<HTMLElement>(".jumps")?.offsetHeight ?? 0;
  return {
    width: board.clientWidth,
    height: height || (bounded ? board.clientHeight - jumps : 0),
    fill: !height,
    cell,
    font: Number.parseInt(fontSize, 10),
  };
}
