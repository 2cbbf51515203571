// The list of views. Each is an element, which its own module defines.

import "./play.ts";
import "./learn.ts";
import "./puzzles.ts";
import "./tables.ts";
import "./judge/view.ts";
import "./worksheet.ts";
import { html } from "lit";
import { NAMES } from "../names.ts";
import { has } from "./games.ts";
import { hasCourse } from "./lessons/course.ts";
import type { View } from "./view.ts";

/** In the header's order. */
export const VIEWS: View[] = [
  {
    name: "play",
    label: "page.view.play",
    suits: () => true,
    render: (page) => html`<play-view .page=${page}></play-view>`,
  },
  {
    name: "learn",
    label: "page.view.learn",
    suits: hasCourse,
    render: (page) => html`<learn-view class="fitted" .page=${page}></learn-view>`,
  },
  {
    name: "puzzles",
    label: "page.view.puzzles",
    suits: (game) => has(game, "puzzles"),
    render: (page) => html`<puzzles-view .page=${page}></puzzles-view>`,
  },
  {
    name: "tables",
    label: "lesson.table.view",
    formerly: { name: "openings", game: "stones" },
    suits: (game) => NAMES[game].tables,
    render: (page) => html`<tables-view .page=${page}></tables-view>`,
  },
  {
    name: "judge",
    label: "judge.view",
    carries: ["tool"],
    suits: (game) => has(game, "contest"),
    render: (page) => html`<judge-view class="stack judge" .page=${page}></judge-view>`,
  },
  {
    name: "worksheet",
    label: "page.worksheet",
    unlisted: true,
    suits: (game) => has(game, "puzzles"),
    render: (page) => html`<worksheet-view .page=${page}></worksheet-view>`,
  },
];
