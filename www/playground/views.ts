// The list of views. Each is an element: tools.ts defines those that are not imported here.

import "./page-board.ts";
import "./play.ts";
import "./stages.ts";
import "./challenge.ts";
import { html } from "lit";
import { taught } from "#courses";
import { NAMES } from "../names.ts";
import { has } from "./games.ts";
import type { View } from "./view.ts";

/** Free play is first. The rest are in the order of the header and the menu. */
export const VIEWS: View[] = [
  {
    name: "play",
    label: "page.view.play",
    menu: { section: "page.menu.board", label: "page.menu.play" },
    suits: () => true,
    render: (page) => html`<play-view .page=${page}></play-view>`,
  },
  {
    name: "stages",
    label: "page.view.stages",
    landing: true,
    tab: true,
    suits: (game) => has(game, "stages"),
    render: (page) => html`<stages-view class="fitted" .page=${page}></stages-view>`,
  },
  {
    name: "challenge",
    label: "page.view.challenge",
    suits: () => true,
    render: (page) => html`<challenge-view class="fitted" .page=${page}></challenge-view>`,
  },
  {
    name: "learn",
    label: "page.view.learn",
    tab: true,
    tool: true,
    suits: (game) => taught.includes(game),
    render: (page) => html`<learn-view class="fitted" .page=${page}></learn-view>`,
  },
  {
    name: "puzzles",
    label: "page.view.puzzles",
    tab: true,
    tool: true,
    suits: (game) => has(game, "puzzles"),
    render: (page) => html`<puzzles-view class="fitted" .page=${page}></puzzles-view>`,
  },
  {
    name: "judge",
    label: "judge.view",
    carries: ["tool"],
    menu: { section: "page.menu.contest", label: "page.menu.judge" },
    tool: true,
    suits: (game) => has(game, "contest"),
    render: (page) => html`<judge-view class="stack judge" .page=${page}></judge-view>`,
  },
  {
    name: "tables",
    label: "lesson.table.view",
    formerly: { name: "openings", game: "stones" },
    menu: { section: "page.menu.contest" },
    tool: true,
    suits: (game) => NAMES[game].tables,
    render: (page) => html`<tables-view .page=${page}></tables-view>`,
  },
  {
    name: "worksheet",
    label: "page.worksheet",
    menu: { section: "page.menu.class", label: "page.worksheet.link" },
    tool: true,
    suits: (game) => has(game, "puzzles"),
    render: (page) => html`<worksheet-view .page=${page}></worksheet-view>`,
  },
];
