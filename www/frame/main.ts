// embed.html: one board, set by the address, for sites that allow frames but no scripts.

import "./frame.css";
import "../elements.ts";
import { start } from "../core.ts";
import { NAMES } from "../names.ts";
import { pickLanguage, say } from "../words.ts";
import { readFields, setAttributes } from "./fields.ts";

const main = document.querySelector("main") as HTMLElement;
const [heading, trouble] = main.querySelectorAll<HTMLElement>("h1, p");

/** Shows what the address asks for. A broken one leaves the game in progress as it was. */
function follow(): void {
  const fields = new URLSearchParams(location.hash.slice(1));
  const lang = pickLanguage(fields.get("lang"));
  document.documentElement.lang = lang;
  try {
    const { game, attributes } = readFields(fields, lang);
    const board = main.querySelector(NAMES[game].tag) ?? document.createElement(NAMES[game].tag);
    setAttributes(board, attributes);
    if (!board.isConnected) {
      trouble.nextElementSibling?.remove();
      main.append(board);
    }
    document.title = say(lang, NAMES[game].title);
    trouble.hidden = true;
  } catch (error) {
    trouble.textContent = say(lang, "frame.broken", { cause: (error as Error).message });
    trouble.hidden = false;
  }
  heading.textContent = document.title;
}

start().then(
  () => {
    follow();
    addEventListener("hashchange", follow);
  },
  // A board knows how to say why it cannot start.
  () => main.append(document.createElement(NAMES.hill.tag)),
);
