// Each game has its own kind of move and of piece, wherever those appear.

import type { AnyGame, Move, Piece, Pile, Player, Position, Take } from "hill-and-stones";
import { analyse, figure, judge, parse, puzzle, puzzles, tags } from "hill-and-stones";
import "hill-and-stones/elements";

const heaps = await parse("nim", await puzzle("nim", { level: 2, seed: 17 }));
heaps.pieces[0] satisfies Pile;
[...heaps.moves()] satisfies Take[];
heaps.play({ pile: 1, count: 1 }).play("2:1").result satisfies Player | null;
(await parse("coins", "1 5")).pieces[0] satisfies Piece;
(await analyse("stairs", "2 1")).best satisfies Take | null;
(await analyse("coins", "2")).best satisfies Move | null;

export async function reply<Game extends AnyGame>(now: Position<Game>): Promise<Position<Game>> {
  const { best } = await analyse(now.game, String(now));
  return best ? now.play(best) : now;
}

for (const game of Object.keys(tags) as AnyGame[]) {
  const [position] = await puzzles(game, { count: 2, lost: 1 });
  (await figure(game, position, { reason: true, lang: "zh" })) satisfies string;
  (await judge(game, "")) satisfies string;
  // @ts-expect-error
  (await analyse(game, position)).best?.from;
}

const board = document.createElement(tags.nim);
[...board.legalMoves, ...board.line] satisfies Take[];
board.addEventListener("game-move", ({ detail }) => detail.pile satisfies number);

// @ts-expect-error
heaps.play({ from: 1, to: 0 });
// @ts-expect-error
heaps.toMove = "Bob";
// @ts-expect-error
await board.play({ from: 1, to: 0 });
// @ts-expect-error
board.result = null;
