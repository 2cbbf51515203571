// The playground's second script: all that needs the full wasm. toolbox.ts loads it.

import "./styles/judge.css";
import "./styles/takeaways.css";
import "./learn.ts";
import "./puzzles.ts";
import "./tables.ts";
import "./judge/view.ts";
import "./worksheet.ts";

export { start } from "../core.ts";
export { say } from "../words.ts";
export { showEmbed } from "./embed.ts";
export { showFigure } from "./figure.ts";
export { showSetUp } from "./setup.ts";
