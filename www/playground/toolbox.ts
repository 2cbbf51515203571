// Loads the tools when they are first wanted, so that the first board does not wait for them.

import { say as sayFirst } from "../words.ts";
import type { Tools } from "./tools.ts";

declare global {
  var hillAndStonesTools: Tools | undefined;
}

/** Set once they can be used. */
let tools: Tools | undefined;
let loading: Promise<unknown> | undefined;

/** Resolves whether or not the script came. */
export function loadScript(src: string): Promise<unknown> {
  return new Promise((settle) => {
    const script = document.createElement("script");
    try {
      // A page opened from disk can load nothing else.
      document.head.append(Object.assign(script, { src, onload: settle, onerror: settle }));
    } catch {
      // Trusted Types refuse that, but allow this.
      import(new URL(src, document.baseURI).href).then(settle, settle);
    }
  });
}

export async function loadTools(lang: string): Promise<Tools> {
  if (!globalThis.hillAndStonesTools) {
    loading ??= loadScript("tools.js");
    await loading;
    loading = undefined;
  }
  if (!globalThis.hillAndStonesTools) throw new Error(say(lang, "page.tools.failed"));
  await globalThis.hillAndStonesTools.start();
  tools = globalThis.hillAndStonesTools;
  return tools;
}

/** The first script has its own wording, and the tools have all of it. */
export const say: typeof sayFirst = (...message) => (tools?.say ?? sayFirst)(...message);
