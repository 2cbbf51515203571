// The Puzzles view: find the winning move, without end.

import "./styles/puzzles.css";
import { html, type PropertyValues, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { puzzle } from "#core";
import type { GameElement } from "../element/game-element.ts";
import type { GameEvents } from "../types.ts";
import { segmented, shareLink } from "./controls.ts";
import { createBoard, extraOf } from "./games.ts";
import { icon } from "./icons.ts";
import { choice } from "./links.ts";
import { messageOf, PageElement } from "./view.ts";

const LEVELS = ["1", "2", "3"] as const;
type Level = (typeof LEVELS)[number];

const NAMES = ["lesson.puzzle.easy", "lesson.puzzle.medium", "lesson.puzzle.hard"];
const LAST_SEED = 2 ** 32 - 1;
const SCRIPT = "hill-and-stones.js";

class PuzzlesView extends PageElement {
  private level: Level = "1";
  private seed = 1 + Math.floor(Math.random() * 9999);
  /** The game, level and seed that the board was made from. */
  private drawn = "";
  private board!: GameElement;
  @state() private solved = false;

  private fields(level = this.level, seed = this.seed): Record<string, string> {
    return { v: "1", level, seed: String(seed) };
  }

  /** Takes the level and the seed from the link, or throws and takes neither. */
  private follow(): void {
    const { fields, lang, say } = this.page;
    choice(fields, "v", ["1"], lang);
    const level = choice(fields, "level", LEVELS, lang) ?? this.level;
    const word = fields.get("seed") ?? String(this.seed);
    if (!/^\d+$/.test(word) || Number(word) > LAST_SEED) {
      const values = { name: "seed", word: word.slice(0, 24), most: LAST_SEED };
      throw new Error(say("option.number", values));
    }
    [this.level, this.seed] = [level, Number(word)];
    if (!fields.has("level") || !fields.has("seed")) this.page.remember(this.fields());
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has("page")) return;
    const { game, lang, say } = this.page;
    try {
      this.follow();
    } catch (error) {
      this.page.keeper.alert(say("page.link.broken", { cause: messageOf(error) }));
    }
    const wanted = [game, this.level, this.seed].join();
    if (this.drawn !== wanted) {
      [this.drawn, this.solved] = [wanted, false];
      this.board = Object.assign(createBoard(game), {
        position: puzzle(game, Number(this.level), this.seed),
        task: "find-win",
      });
    }
    this.board.lang = lang;
  }

  private answered({ detail }: GameEvents["game-answer"]): void {
    this.solved ||= detail.solved;
  }

  protected override render(): TemplateResult {
    const { page, board, seed } = this;
    const { say, game } = page;
    const open = (fields: Record<string, string>) => {
      page.keeper.go(String(new URLSearchParams({ view: "puzzles", game, ...fields })));
      this.querySelector("h2")?.scrollIntoView({ block: "nearest" });
    };
    const levels = LEVELS.map((level, index): [Level, string] => [level, say(NAMES[index])]);
    const tag = board.localName;
    const snippet = `<script src="${SCRIPT}"></script>\n<${tag} position="${board.position}" task="find-win"></${tag}>`;
    return html`
      <div class="bar">
        <div>
          <h2>${say("lesson.puzzle.title", { seed })}</h2>
          <p class="muted">${say(extraOf(game, "puzzles")[LEVELS.indexOf(this.level)])}</p>
        </div>
        ${segmented("puzzle-level", say("lesson.puzzle.level"), levels, this.level, (level) => open(this.fields(level)))}
      </div>
      <div @game-answer=${this.answered}>${board}</div>
      <div class="row onward">
        <button class="button quiet" @click=${() => shareLink(page, page.link(this.fields()))}>${icon("share")}${say("page.share")}</button>
        <button class="button ${this.solved ? "primary" : ""}" @click=${() => open(this.fields(this.level, (seed + 1) >>> 0))}>${say("lesson.puzzle.next")}</button>
      </div>
      <details>
        <summary>${say("lesson.puzzle.embed")}</summary>
        <p>${say("lesson.puzzle.embed.how")} <a href=${SCRIPT} download>${SCRIPT}</a></p>
        <pre class="card">${snippet}</pre>
      </details>`;
  }
}
customElements.define("puzzles-view", PuzzlesView);
