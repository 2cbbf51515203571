// A text box grows sluggish with a long text, so it holds one part of it at a time.

/** In characters. */
export const LONGEST_PART = 50_000;
/** All that the reader counts as one, once carriage returns are gone. */
const LINE_BREAK = /[\n\u0085\u2028\u2029]/g;

export interface Part {
  readonly start: number;
  readonly end: number;
}

/** As a text box holds it, so that a place in the box is a place in the text. */
export function withoutReturns(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

/** A place at or before `offset` that cuts no line, or failing that no number. */
function cutBefore(text: string, offset: number): number {
  if (offset <= 0 || offset >= text.length) return Math.min(Math.max(offset, 0), text.length);
  const from = Math.max(offset - LONGEST_PART / 4, 0);
  const before = text.slice(from, offset);
  return from + (before.lastIndexOf("\n") + 1 || before.lastIndexOf(" ") + 1 || before.length);
}

export function partFrom(text: string, start: number): Part {
  return { start, end: cutBefore(text, start + LONGEST_PART) };
}

export function partUpTo(text: string, end: number): Part {
  const start = cutBefore(text, end - LONGEST_PART);
  return start === 0 && end < LONGEST_PART ? partFrom(text, 0) : { start, end };
}

export function partAround(text: string, offset: number): Part {
  return partFrom(
    text,
    text.length > LONGEST_PART ? cutBefore(text, offset - LONGEST_PART / 4) : 0,
  );
}

/** The number of the line that holds `offset`. */
export function lineAt(text: string, offset: number): number {
  const [before, breaks] = [text.slice(0, offset), new RegExp(LINE_BREAK)];
  let line = 1;
  while (breaks.test(before)) line++;
  return line;
}

/** Where a line is, without its break. */
export function findLine(text: string, line: number): Part {
  const breaks = new RegExp(LINE_BREAK);
  let start = 0;
  for (let passed = 1; passed < line && breaks.test(text); passed++) start = breaks.lastIndex;
  breaks.lastIndex = start;
  return { start, end: breaks.exec(text)?.index ?? text.length };
}
