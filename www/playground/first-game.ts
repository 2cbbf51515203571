// Carries what was played on first-board.ts over to the page's own board.

import { FIRST_STAGE } from "#games";
import type { GameElement } from "../element/game-element.ts";

interface FirstGame {
  /** If a move has been made. */
  record?: string;
  /** The cell of the piece in hand, and the cell that the keyboard is on. */
  held?: string | null;
  focused?: string | null;
}

declare global {
  /** Stops the first board, and gives its game. */
  var hillAndStonesFirstGame: (() => FirstGame) | undefined;
}

let game: FirstGame | undefined;

/** Call it while the first board is still in the page. */
export function stopFirstBoard(): void {
  game = globalThis.hillAndStonesFirstGame?.();
}

/** Does nothing unless this is the page's first board, and it shows the same stage. */
export async function carryOn(board: GameElement): Promise<void> {
  const { record, held, focused } = game ?? {};
  game = undefined;
  if (!(record || held || focused) || board.currentPosition !== FIRST_STAGE.position) return;
  const cell = (number: string) =>
    board.shadowRoot?.querySelector<HTMLElement>(`[data-cell="${number}"]`);
  if (record) await board.open(record);
  if (held) cell(held)?.click();
  if (focused) cell(focused)?.focus();
}
