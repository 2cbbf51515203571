// On a first visit, puts a board that plays in place of the poster's picture. It needs only the wasm,
// and so is there before the page's script is. first-game.ts carries its game on.

import { type Outcome, Play } from "#core";
import { FIRST_STAGE } from "#games";
import { start } from "../core.ts";
import { Board } from "../element/board.ts";
import type { Send } from "../element/parts.ts";
import { readSettings } from "../element/settings.ts";
import { adoptStyles } from "../element/style.ts";
import { isDark } from "./keeper/theme.ts";

function playIn(box: Element): void {
  const root = box.attachShadow({ mode: "open" });
  const frame = Object.assign(document.createElement("div"), { className: "frame" });
  const room = { width: box.clientWidth, height: box.clientHeight, fill: true };
  const settings = { ...readSettings(box).settings, ...room, show: "arrow" };
  let timer: number | undefined;

  const follow = ({ wait, happenings }: Outcome): boolean => {
    clearTimeout(timer);
    if (wait !== null) timer = window.setTimeout(() => send("wake"), wait);
    board.redraw(() => play.draw());
    return happenings.length > 0;
  };
  const send: Send = (name, ...values) => follow(play.send(name, values.join(" ")));
  const board = new Board(send);
  const play = new Play(FIRST_STAGE.game, settings, board.element);

  adoptStyles(root);
  frame.toggleAttribute("data-dark", isDark());
  root.appendChild(frame).append(board.element);
  follow(play.begin(FIRST_STAGE.position, ""));
  globalThis.hillAndStonesFirstGame = () => {
    clearTimeout(timer);
    const held = root.querySelector("[data-chosen]")?.getAttribute("data-cell");
    const focused = root.activeElement?.getAttribute("data-cell");
    return { record: play.line().length > 0 ? play.record() : undefined, held, focused };
  };
}

start().then(
  () => {
    const box = document.querySelector("[data-first-visit] .poster > div");
    if (box) playIn(box);
  },
  // The page's script reports it.
  () => {},
);
