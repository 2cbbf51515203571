// A position sent to a friend, with its verdict hidden. They choose a side, so it can always be won.

import { html, type PropertyValues, type TemplateResult } from "lit";
import type { GameElement } from "../element/game-element.ts";
import { NAMES } from "../names.ts";
import type { Player } from "../types.ts";
import { shareLink } from "./controls.ts";
import { has } from "./games.ts";
import { linkTo } from "./keeper/address.ts";
import { choice, LINK_LIMIT, viewText } from "./links.ts";
import { action, type Outfit, pageBoard, words } from "./outfit.ts";
import { type Page, PageElement } from "./view.ts";

function fragmentOf({ game }: Page, position: string, side?: Player): string {
  return viewText("challenge", game, { v: "1", position, ...(side && { side }) });
}

export function challengeFriend(page: Page, position: string): void {
  const link = linkTo(fragmentOf(page, position));
  const more = html`<span class="muted">${page.say("page.challenge.what")}</span>`;
  if (link.length > LINK_LIMIT) page.keeper.alert(page.say("page.too-long", { limit: LINK_LIMIT }));
  else shareLink(page, link, { title: page.say("page.challenge.title"), more });
}

class ChallengeView extends PageElement {
  private position = "";
  private side?: Player;

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has("page")) return;
    const { fields, lang, game, keeper } = this.page;
    [this.position, this.side] = [NAMES[game].start, undefined];
    try {
      choice(fields, "v", ["1"], lang);
      this.position = fields.get("position") ?? this.position;
      this.side = choice(fields, "side", ["Alice", "Bob"] as const, lang);
    } catch (error) {
      keeper.alertBrokenLink(error);
    }
  }

  private choosing(board: GameElement): TemplateResult {
    const { page, position } = this;
    const take = (moving: boolean) => () => {
      const side = board.currentPosition.endsWith("Bob") === moving ? "Bob" : "Alice";
      page.keeper.go(fragmentOf(page, position, side));
    };
    return html`${words("caption", page.say("page.challenge.ask"), page.say("page.challenge.choose"))}
      ${action(page.say("stage.i-start"), take(true), true)}
      ${action(page.say("page.challenge.second"), take(false), true)}`;
  }

  private playing(board: GameElement): TemplateResult {
    const { page, position, side } = this;
    const { say, keeper, game } = page;
    if (!board.result) return words("caption", say("page.challenge.side", { side: String(side) }));
    const again = () => {
      board.restart();
      keeper.go(fragmentOf(page, position));
    };
    if (board.result !== side) return action(say("button.try-again"), again);
    const toStages = () => keeper.go(viewText("stages", game));
    return html`${action(say("page.challenge"), () => challengeFriend(page, position))}
      ${has(game, "stages") ? action(say("page.challenge.more"), toStages, true) : null}`;
  }

  protected override render(): TemplateResult {
    const { page, position, side } = this;
    const { title, rules } = NAMES[page.game];
    const seats = side === "Bob" && ({ alice: "solver", bob: "human" } as const);
    const outfit: Outfit = {
      name: `challenge.${page.game}.${side}.${position}`,
      settings: side
        ? { position, controls: "undo hint aids review", ...seats }
        : { position, still: true, panels: "status" },
      bar: () => html`<div class="bar"><h2>${page.say(title)}</h2></div>
        ${side ? null : html`<p class="muted">${page.say(rules)}</p>`}`,
      slots: (board) => (side ? this.playing(board) : this.choosing(board)),
    };
    return pageBoard(page, outfit);
  }
}
customElements.define("challenge-view", ChallengeView);
