// Save, which never writes a file that Open would refuse.

import { html } from "lit";
import { download } from "./controls.ts";
import { FILE_LIMIT_MB } from "./keeper/files.ts";
import { newGameText, seal } from "./links.ts";
import type { Page } from "./view.ts";

const fileOf = (fields: string): string => `${seal(fields)}\n`;

export function save({ game, games, keeper, say }: Page): void {
  const write = (fields: string) => download(`${game}-game.txt`, fileOf(fields));
  // A record is ASCII, so its characters are its bytes.
  const whole = games.text(game, FILE_LIMIT_MB * 1e6 - fileOf("").length);
  if (whole !== null) {
    write(whole);
    return;
  }
  const { currentPosition, alice, bob, hints } = games.board(game);
  const writePosition = () => write(newGameText(game, currentPosition, { alice, bob, hints }));
  const offer = html`<p>${say("page.save.too-long", { limit: FILE_LIMIT_MB })}</p>
    <button class="button primary" @click=${writePosition}>${say("page.save.position")}</button>`;
  keeper.openDialog({ title: say("page.save"), content: () => offer });
}
