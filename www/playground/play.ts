// The Play view: the game in progress, and what can be done with it.

import "./notices.ts";
import { html, type TemplateResult } from "lit";
import { download, shareLink } from "./controls.ts";
import { showEmbed } from "./embed.ts";
import { showFigure } from "./figure.ts";
import { GAMES, has } from "./games.ts";
import { type Icon, icon } from "./icons.ts";
import { LINK_LIMIT } from "./links.ts";
import { showRecent } from "./recent.ts";
import { showSetUp } from "./setup.ts";
import { type Page, PageElement } from "./view.ts";

function tooLong(page: Page): string {
  return page.say("page.too-long", { limit: LINK_LIMIT });
}

function share(page: Page): void {
  const link = page.games.link(page.game);
  if (link) {
    shareLink(page, link);
    return;
  }
  const offer = html`<p>${tooLong(page)}</p>
    <button class="button primary" @click=${() => save(page)}>${page.say("page.save")}</button>`;
  page.keeper.openDialog({ title: page.say("page.share"), content: () => offer });
}

function save(page: Page): void {
  download(`${page.game}-game.txt`, page.games.file(page.game));
}

function chooseFile(): void {
  document.querySelector<HTMLInputElement>("play-view > input")?.click();
}

const ACTIONS: [label: string, Icon, (page: Page) => void][] = [
  ["page.set-up", "setUp", showSetUp],
  ["page.share", "share", share],
  ["page.save", "save", save],
  ["page.open", "open", chooseFile],
  ["page.recent", "recent", showRecent],
  ["page.embed", "embed", showEmbed],
  ["page.figure", "figure", showFigure],
];

class PlayView extends PageElement {
  private openFile({ target }: { target: HTMLInputElement }): void {
    const file = target.files?.[0];
    // Or choosing the same file again would be no change.
    target.value = "";
    if (file) this.page.keeper.openFile(file);
  }

  protected override render(): TemplateResult {
    const { page } = this;
    page.games.board(page.game);
    const boards = GAMES.map(
      (game) => html`<div ?hidden=${game !== page.game}>${page.games.boards[game]}</div>`,
    );
    const buttons = ACTIONS.filter(([, , act]) => act !== showSetUp || has(page.game, "setup")).map(
      ([label, picture, act]) =>
        html`<button class="button quiet" @click=${() => act(page)}>${icon(picture)}${page.say(label)}</button>`,
    );
    return html`
      <div class="boards">${boards}<game-notices .page=${page}></game-notices></div>
      <div class="actions">${buttons}</div>
      <input type="file" accept=".txt,text/plain" hidden @change=${this.openFile} />`;
  }
}
customElements.define("play-view", PlayView);
