/** Defines `<hill-game>` and `<stone-game>`. Harmless without a DOM, and when loaded twice. */

import { GameElement } from "./element/game-element.ts";
import { GAMES, NAMES } from "./names.ts";
import type { GameEvents } from "./types.ts";

export type { GameElement };

for (const game of GAMES) {
  const { tag } = NAMES[game];
  if (globalThis.customElements && !customElements.get(tag)) {
    customElements.define(
      tag,
      class extends GameElement {
        constructor() {
          super(game);
        }
      },
    );
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "hill-game": GameElement;
    "stone-game": GameElement;
  }
  interface GlobalEventHandlersEventMap extends GameEvents {}
}
