/** Defines `<hill-game>` and `<stone-game>`. Harmless without a DOM, and when loaded twice. */

import { ELEMENTS } from "#games";
import { GameElement } from "./element/game-element.ts";
import type { GameEvents } from "./types.ts";

export type { GameElement };

for (const { name: game, tag } of ELEMENTS) {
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
