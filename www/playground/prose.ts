import { html, type TemplateResult } from "lit";

/** A catalogue text as paragraphs, one a line, with `**bold**` words. */
export function prose(text: string): TemplateResult[] {
  const stressed = (part: string, index: number) =>
    index % 2 ? html`<strong>${part}</strong>` : part;
  return text.split("\n").map((line) => html`<p>${line.split("**").map(stressed)}</p>`);
}
