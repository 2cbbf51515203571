import { judgeView } from "./judge/view.ts";
import { learnView } from "./learn.ts";
import { openingsView } from "./openings.ts";
import { playView } from "./play.ts";
import { puzzlesView } from "./puzzles.ts";
import type { View } from "./view.ts";
import { worksheetView } from "./worksheet.ts";

/** In the header's order. */
export const VIEWS: View[] = [
  playView,
  learnView,
  puzzlesView,
  openingsView,
  judgeView,
  worksheetView,
];
