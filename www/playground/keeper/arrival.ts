import { currentEntry } from "./address.ts";
import { stored } from "./storage.ts";

/** Whether the page is going to open on its very first stage. */
export function isFirstVisit(): boolean {
  return !currentEntry().fragment && !stored("game");
}
