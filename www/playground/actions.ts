// What can be done with the game in free play. That view and the menu both offer these.

import { html } from "lit";
import { challengeFriend } from "./challenge.ts";
import { shareLink } from "./controls.ts";
import { type Game, has } from "./games.ts";
import type { Icon } from "./icons.ts";
import { LINK_LIMIT } from "./links.ts";
import { showRecent } from "./recent.ts";
import { save } from "./save.ts";
import { loadTools } from "./toolbox.ts";
import { messageOf, type Page } from "./view.ts";

export interface Action {
  label: string;
  icon: Icon;
  /** Its heading in the menu, if it is there. */
  section?: string;
  /** By default, it suits every game. */
  suits?(game: Game): boolean;
  act(page: Page): void;
}

function share(page: Page): void {
  const link = page.games.link(page.game);
  if (link) {
    shareLink(page, link);
    return;
  }
  const offer = html`<p>${page.say("page.too-long", { limit: LINK_LIMIT })}</p>
    <button class="button primary" @click=${() => save(page)}>${page.say("page.save")}</button>`;
  page.keeper.openDialog({ title: page.say("page.share"), content: () => offer });
}

function challenge(page: Page): void {
  const board = page.games.board(page.game);
  challengeFriend(page, board.result ? board.position : board.currentPosition);
}

function open(page: Page): void {
  const input = Object.assign(document.createElement("input"), {
    type: "file",
    accept: ".txt,text/plain",
    onchange: () => input.files?.[0] && page.keeper.openFile(input.files[0]),
  });
  input.click();
}

function tool(name: "showSetUp" | "showEmbed" | "showFigure"): Action["act"] {
  return (page) =>
    Promise.all([loadTools(page.lang), page.games.board(page.game).ready]).then(
      ([tools]) => tools[name](page),
      (error) => page.keeper.alert(messageOf(error)),
    );
}

const [OWN, CLASS] = ["page.menu.board", "page.menu.class"];

const ACTIONS: Action[] = [
  {
    label: "page.set-up",
    icon: "setUp",
    section: OWN,
    suits: (game) => has(game, "setup"),
    act: tool("showSetUp"),
  },
  { label: "page.share", icon: "share", act: share },
  { label: "page.challenge", icon: "flag", act: challenge },
  { label: "page.recent", icon: "recent", section: OWN, act: showRecent },
  { label: "page.save", icon: "save", section: OWN, act: save },
  { label: "page.open", icon: "open", section: OWN, act: open },
  { label: "page.embed", icon: "embed", section: CLASS, act: tool("showEmbed") },
  { label: "page.figure", icon: "figure", section: CLASS, act: tool("showFigure") },
];

export function actionsFor(game: Game): Action[] {
  return ACTIONS.filter(({ suits }) => suits?.(game) ?? true);
}
