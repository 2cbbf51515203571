// A program written against the first release. Add to it, but never edit it to make it compile.

import type * as Types from "hill-and-stones";
import { type Analysis, analyse, type GameName, judge, type Move } from "hill-and-stones";
import "hill-and-stones/elements";
import type { GameElement } from "hill-and-stones/elements";

const analysis: Analysis = await analyse("hill", "1 3* 5", { lang: "zh", maxMoves: 1 });
const best: Move | null = analysis.best;
if (analysis.reason.kind === "nim") analysis.reason.heaps satisfies number[];
if (analysis.reason.kind === "duel") analysis.reason.needs satisfies Types.Both;
(await judge("stones", "3 1")) satisfies string;

const titles: Record<GameName, string> = { hill: "Hill", stones: "Stones" };
for (const game of Object.keys(titles) as GameName[]) (await analyse(game, "")).best?.from;
(await analyse(JSON.parse('"hill"'), "1*")).winningMoves[0].to satisfies number;
(analysis as Awaited<ReturnType<typeof analyse>>).best?.from;
"hill" satisfies Parameters<typeof analyse>[0];

({ budget: 1, signal: new AbortController().signal }) satisfies Types.AnalyseOptions;
({ onNote: (note) => note.length }) satisfies Types.JudgeOptions;
export const explain = ({ code, line, output, suggestion }: Types.JudgeError): string =>
  `${code satisfies Types.InputError["code"]} ${line} ${output} ${suggestion}`;

const board: GameElement = document.createElement("hill-game");
const boards: GameElement[] = [board, ...document.querySelectorAll("stone-game")];
const element: HTMLElement = boards[0];
board.hints = "always";
if (best) await board.play(best);
board.record(100) satisfies string | null;
const log = ({ detail }: CustomEvent<Types.MoveDetail>): number => detail.from + detail.to;
for (const target of [board, element]) target.addEventListener("game-move", log);
board.addEventListener("game-answer", ({ detail }) => detail.from satisfies number);
board.addEventListener("click", ({ clientX }) => clientX satisfies number);
board.removeEventListener("game-move", log);
document.addEventListener("game-move", ({ detail }) => detail.player satisfies Types.Player);
export const ended = ({ detail }: Types.GameEvents["game-end"]): string => detail.winner;

// @ts-expect-error
await analyse("chess", "");
// @ts-expect-error
board.hints = "allways";
// @ts-expect-error
board.currentPosition = "1*";
