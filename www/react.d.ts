// Importing "hill-and-stones/react" defines the elements, and makes their tags known to React's JSX.

import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { GameElements } from "./elements.ts";
import type { GameTags } from "./jsx.ts";

type Tags = {
  [Tag in keyof GameTags]: GameTags[Tag] &
    DetailedHTMLProps<HTMLAttributes<GameElements[Tag]>, GameElements[Tag]>;
};

declare module "react" {
  namespace JSX {
    interface IntrinsicElements extends Tags {}
  }
}
