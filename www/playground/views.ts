import { playView } from "./play.ts";
import type { View } from "./view.ts";

/** In the header's order. */
export const VIEWS: View[] = [playView];
