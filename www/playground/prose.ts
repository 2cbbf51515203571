import { html, type TemplateResult } from "lit";

/** Keeps a move or a sum on one line. */
function unbroken(text: string): string {
  return text.replace(/ (xor|[→=+>]) (?=[\dA-Z]|[x-z]\b)/g, "\u00a0$1\u00a0");
}

/** A catalogue text as paragraphs, one a line, with `**bold**` words. */
export function prose(text: string): TemplateResult[] {
  const stressed = (part: string, index: number) =>
    index % 2 ? html`<strong>${part}</strong>` : part;
  return unbroken(text)
    .split("\n")
    .map((line) => html`<p>${line.split("**").map(stressed)}</p>`);
}
