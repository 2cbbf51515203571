// The frame of a table of small positions, for the view of them and for the lessons that fill one in.

import "./styles/grid.css";
import { html, type TemplateResult } from "lit";
import type { Entry, Tabulation } from "#core";
import type { Say } from "../words.ts";

/** Such as “a = 1, b = 2”. */
export function nameOf({ axes }: Tabulation, { row, column }: Entry, say: Say): string {
  return say("lesson.table.place", {
    row: `${axes[0][0]} = ${row}`,
    column: `${axes[1][0]} = ${column}`,
  });
}

export function grid(
  table: Tabulation,
  say: Say,
  cell: (entry: Entry) => TemplateResult,
): TemplateResult {
  const [[down, rows], [across, columns]] = table.axes;
  const data = (row: number, column: number) => {
    const entry = table.entries.find((it) => it.row === row && it.column === column);
    return html`<td>${entry && cell(entry)}</td>`;
  };
  const line = (row: number, index: number) =>
    html`<tr><th scope="row">${index ? "" : `${down} = `}${row}</th>${columns.map((column) => data(row, column))}</tr>`;
  return html`<table class="grid" translate="no" aria-label=${say(table.words.name)}>
    <thead><tr><th scope="row">${across} =</th>${columns.map((column) => html`<th scope="col">${column}</th>`)}</tr></thead>
    <tbody>${rows.map(line)}</tbody>
  </table>`;
}
