import board from "./board.css";
import card from "./card.css";

let sheet: CSSStyleSheet | undefined;

/** One adopted sheet serves every widget, and a strict Content Security Policy allows it. */
export function styleSheet(): CSSStyleSheet {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(card + board);
  }
  return sheet;
}
