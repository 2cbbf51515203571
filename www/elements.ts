/** Defines an element for each game. Harmless without a DOM, and when loaded twice. */

import { ELEMENTS } from "#games";
import type { Definition, MoveOf } from "./definitions.ts";
import { GameElement } from "./element/game-element.ts";
import type { GameEvents } from "./types.ts";

export type { GameAttributes, GameListeners, GameTags } from "./jsx.ts";
export type { GameElement };

export type GameElements = {
  [Game in Definition as Game["tag"]]: GameElement<MoveOf<Game["name"]>>;
};

for (const game of ELEMENTS) {
  if (globalThis.customElements && !customElements.get(game.tag)) {
    customElements.define(
      game.tag,
      class extends GameElement {
        constructor() {
          super(game);
        }
      },
    );
  }
}

declare global {
  interface HTMLElementTagNameMap extends GameElements {}
  interface GlobalEventHandlersEventMap extends GameEvents {}
}
