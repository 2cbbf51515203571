// The Puzzles view: find the winning move, without end. One puzzle a day is the same for everyone.

import { html, type PropertyValues, type TemplateResult } from "lit";
import { puzzle } from "#core";
import { NAMES } from "../names.ts";
import type { GameEvents } from "../types.ts";
import { segmented, shareLink } from "./controls.ts";
import { downloadProduct } from "./downloads.ts";
import { extraOf } from "./games.ts";
import { icon } from "./icons.ts";
import { choice, viewText } from "./links.ts";
import { action, pageBoard, words } from "./outfit.ts";
import { messageOf, PageElement } from "./view.ts";

const LEVELS = ["1", "2", "3"] as const;
type Level = (typeof LEVELS)[number];

interface Puzzle {
  level: Level;
  seed: number;
}

const LEVEL_NAMES = ["lesson.puzzle.easy", "lesson.puzzle.medium", "lesson.puzzle.hard"];
const LAST_SEED = 2 ** 32 - 1;
const SCRIPT = "hill-and-stones.js";

const anySeed = (): number => 1 + Math.floor(Math.random() * 9999);

/** Its seed is the date in UTC, as in 20270131, so every visitor has the same one with no server. */
function today(): Puzzle {
  return { level: "2", seed: Number(new Date().toISOString().slice(0, 10).replaceAll("-", "")) };
}

const fieldsOf = ({ level, seed }: Puzzle) => ({ v: "1", level, seed: String(seed) });

class PuzzlesView extends PageElement {
  private shown: Puzzle = { level: "1", seed: anySeed() };

  private nameOf({ level, seed }: Puzzle): string {
    return `puzzle.${this.page.game}.${level}.${seed}`;
  }

  private get isDaily(): boolean {
    return this.nameOf(this.shown) === this.nameOf(today());
  }

  /** Takes the level and the seed from the link, or throws and takes neither. */
  private follow(): void {
    const { fields, lang, say } = this.page;
    choice(fields, "v", ["1"], lang);
    const level = choice(fields, "level", LEVELS, lang) ?? this.shown.level;
    const word = fields.get("seed") ?? String(this.shown.seed);
    if (!/^\d+$/.test(word) || Number(word) > LAST_SEED) {
      const values = { name: "seed", word: word.slice(0, 24), most: LAST_SEED };
      throw new Error(say("option.number", values));
    }
    this.shown = { level, seed: Number(word) };
    if (!fields.has("level") || !fields.has("seed")) this.page.remember(fieldsOf(this.shown));
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has("page")) return;
    try {
      this.follow();
    } catch (error) {
      this.page.keeper.alertBrokenLink(error);
    }
  }

  private open(wanted: Puzzle): void {
    const { game, keeper } = this.page;
    keeper.go(viewText("puzzles", game, fieldsOf(wanted)));
  }

  /** The seeds after today's are the puzzles of days to come, so they are left for then. */
  private onward(level: Level, step: number): void {
    let seed = this.isDaily ? anySeed() : (this.shown.seed + step) >>> 0;
    while (this.page.done.has(this.nameOf({ level, seed }))) seed = (seed + 1) >>> 0;
    this.open({ level, seed });
  }

  private answered({ detail }: GameEvents["game-answer"]): void {
    if (detail.solved) this.page.keeper.markDone(this.nameOf(this.shown));
  }

  private share(position: string): void {
    const { page } = this;
    const { say, game, keeper } = page;
    const { tag } = NAMES[game];
    const snippet = `<script src="${SCRIPT}"></script>\n<${tag} position="${position}" task="find-win"></${tag}>`;
    const save = () =>
      downloadProduct(SCRIPT, say).catch((error) => keeper.alert(messageOf(error)));
    const more = html`<details>
      <summary>${say("lesson.puzzle.embed")}</summary>
      <p>${say("lesson.puzzle.embed.how")}</p>
      <pre class="card">${snippet}</pre>
      <button class="button" @click=${save}>${say("page.embed.download", { name: SCRIPT })}</button>
    </details>`;
    shareLink(page, page.link(fieldsOf(this.shown)), { title: say("page.challenge.title"), more });
  }

  private bar(position: string): TemplateResult {
    const { shown, isDaily } = this;
    const { say, game, done } = this.page;
    const count = [...done].filter((name) => name.startsWith(`puzzle.${game}.`)).length;
    const title = isDaily ? say("page.puzzle.daily") : say("lesson.puzzle.title", { ...shown });
    const praise = isDaily ? "page.puzzle.tomorrow" : "page.puzzle.solved";
    // Beside the puzzle of the day, a bare tally would seem to say that it is solved.
    const tally = done.has(this.nameOf(shown))
      ? praise
      : count > 0 && !isDaily && "page.puzzle.tally";
    const kinds: [Level | "today", string][] = [
      ...LEVELS.map((level, index): [Level, string] => [level, say(LEVEL_NAMES[index])]),
      ["today", say("page.puzzle.today")],
    ];
    const choose = (kind: Level | "today") =>
      kind === "today" ? this.open(today()) : this.onward(kind, 0);
    return html`<div class="bar">
      <h2>${title} <small>${tally ? say(tally, { count }) : null}</small></h2>
      <button class="button quiet" @click=${() => this.share(position)}>${icon("share")}${say("page.share")}</button>
      ${segmented("puzzle-level", say("lesson.puzzle.level"), kinds, isDaily ? "today" : shown.level, choose)}
    </div>`;
  }

  protected override render(): TemplateResult {
    const { page, shown } = this;
    const { say, game, done } = page;
    const [name, level] = [this.nameOf(shown), Number(shown.level)];
    const position = puzzle(game, level, shown.seed);
    const board = pageBoard(page, {
      name,
      settings: { position, task: "find-win" },
      bar: () => this.bar(position),
      slots:
        () => html`${words("caption", say("status.task.you"), say(extraOf(game, "puzzles")[level - 1]))}
        ${action(say("button.next"), () => this.onward(shown.level, 1), done.has(name))}`,
    });
    return html`<div @game-answer=${this.answered}>${board}</div>`;
  }
}
customElements.define("puzzles-view", PuzzlesView);
