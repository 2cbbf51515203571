// The Worksheet view. Its link holds the positions, so a teacher may also choose them.

import { html, type PropertyValues, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { normalise, puzzle } from "#core";
import { analyse } from "../index.ts";
import type { Analysis, GameName } from "../types.ts";
import { menu, shareLink } from "./controls.ts";
import type { Game } from "./games.ts";
import { icon } from "./icons.ts";
import { choice, LINK_LIMIT } from "./links.ts";
import { sheets } from "./sheets.ts";
import { messageOf, PageElement } from "./view.ts";

const LEVELS = { 1: "lesson.puzzle.easy", 2: "lesson.puzzle.medium", 3: "lesson.puzzle.hard" };
const COUNTS = ["3", "6", "12", "18", "24"];
const USUAL_COUNT = 6;
const MOST_POSITIONS = 24;
const MOVES_LISTED = 8;
/** A level may have too few puzzles to fill a sheet without repeats. */
const MOST_DRAWS = 200;

function drawPuzzles(game: Game, level: string, count: number): string[] {
  const drawn = new Set<string>();
  for (let draws = 0; drawn.size < count && draws < MOST_DRAWS; draws++) {
    drawn.add(puzzle(game, Number(level), Math.floor(Math.random() * 2 ** 32)));
  }
  return [...drawn];
}

class WorksheetView extends PageElement {
  @state() private level = "1";
  @state() private positions: string[] = [];
  @state() private typed = "";
  @state() private mistake = "";
  /** What is on the sheets. */
  @state() private solved?: { game: Game; analyses: Analysis[] };
  @state() private solving?: AbortController;

  private fields(positions = this.positions): Record<string, string> {
    return { v: "1", level: this.level, positions: positions.join(",") };
  }

  /** The positions on these lines in their normal spelling. Throws if they make no worksheet. */
  private read(lines: string[]): string[] {
    const { game, lang, say } = this.page;
    const count = lines.filter((line) => line.trim()).length;
    if (count < 1 || count > MOST_POSITIONS) {
      throw new Error(say("page.worksheet.too-many", { limit: MOST_POSITIONS }));
    }
    const positions = lines.flatMap((line, index) => {
      try {
        return line.trim() ? [normalise(game, line, lang)] : [];
      } catch (error) {
        throw new Error(say("page.worksheet.line", { line: index + 1, cause: messageOf(error) }));
      }
    });
    if (this.page.link(this.fields(positions)).length > LINK_LIMIT) {
      throw new Error(say("page.worksheet.too-long", { limit: LINK_LIMIT }));
    }
    return positions;
  }

  private draw(count = this.positions.length || USUAL_COUNT): void {
    this.page.remember(this.fields(drawPuzzles(this.page.game, this.level, count)));
  }

  private async solve(): Promise<void> {
    const { game, lang } = this.page;
    this.solving?.abort();
    this.solving = new AbortController();
    const options = { lang, maxMoves: MOVES_LISTED, signal: this.solving.signal };
    const analyses: Analysis[] = [];
    try {
      for (const position of this.positions)
        analyses.push(await analyse(game as GameName, position, options));
    } catch (error) {
      if (options.signal.aborted) return;
      throw error;
    }
    [this.solved, this.solving] = [{ game, analyses }, undefined];
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has("page")) return;
    const { fields, lang, say } = this.page;
    try {
      choice(fields, "v", ["1"], lang);
      this.level = choice(fields, "level", Object.keys(LEVELS), lang) ?? this.level;
      const listed = fields.get("positions");
      if (listed === null) this.draw();
      else this.take(this.read(listed.split(",")));
    } catch (error) {
      this.page.keeper.alert(say("page.link.broken", { cause: messageOf(error) }));
    }
  }

  private take(positions: string[]): void {
    // Text that is being mended outlives a change of language.
    if (String(positions) !== String(this.positions)) {
      [this.typed, this.mistake] = [positions.join("\n"), ""];
    }
    this.positions = positions;
    this.solve();
  }

  private type({ target }: { target: HTMLTextAreaElement }): void {
    [this.typed, this.mistake] = [target.value, ""];
    try {
      this.positions = this.read(this.typed.split("\n"));
      this.page.remember(this.fields());
    } catch (error) {
      this.mistake = messageOf(error);
    }
  }

  protected override render(): TemplateResult {
    const { page, solved } = this;
    const { say } = page;
    const count = String(this.positions.length || USUAL_COUNT);
    const counts = [...new Set([...COUNTS, count])].sort((a, b) => Number(a) - Number(b));
    const levels = Object.entries(LEVELS).map(([level, key]): [string, string] => [
      level,
      say(key),
    ]);
    const chooseLevel = (level: string) => {
      this.level = level;
      this.draw();
    };
    const busy = Boolean(this.solving);
    return html`<div class="stack tools">
        <div class="row">
          ${menu(say("page.worksheet.level"), levels, this.level, chooseLevel)}
          ${menu(
            say("page.worksheet.count"),
            counts.map((each) => [each, each]),
            count,
            (each) => this.draw(Number(each)),
          )}
          <button class="button" @click=${() => this.draw()}>${icon("dice")}${say("page.worksheet.new")}</button>
          <button class="button" ?disabled=${!solved} @click=${() => shareLink(page, page.link(this.fields()))}>${icon("share")}${say("page.share")}</button>
          <button class="button primary" ?disabled=${busy || !solved} @click=${() => print()}>${say("page.worksheet.print")}</button>
        </div>
        <details>
          <summary>${say("page.worksheet.own")}</summary>
          <label class="field">
            <span>${say("page.worksheet.positions")}</span>
            <textarea rows="6" spellcheck="false" aria-invalid=${Boolean(this.mistake)} .value=${this.typed} @input=${this.type}></textarea>
          </label>
          <div role="status">${this.mistake ? html`<p class="alert">${this.mistake}</p>` : null}</div>
        </details>
      </div>
      <div aria-busy=${busy}>${solved ? sheets(page, solved.game, solved.analyses) : null}</div>`;
  }
}
customElements.define("worksheet-view", WorksheetView);
