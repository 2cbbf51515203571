/** Defines `<hill-game>` and `<stone-game>`. Harmless without a DOM, and when loaded twice. */

import { GameElement } from "./element/game-element.ts";
import type { GameEvents, GameName } from "./types.ts";

export type { GameElement };

const TAGS: Record<string, GameName> = { "hill-game": "hill", "stone-game": "stones" };

for (const [tag, game] of Object.entries(TAGS)) {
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
