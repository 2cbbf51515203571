/** Starts the wasm, once. */

import init from "#core";
import startFailure from "#start-failure";
import { wasm } from "#wasm";

let started: Promise<void> | undefined;

async function instantiate(): Promise<void> {
  await init({ module_or_path: await wasm() });
}

/** After this resolves, the exports of `#core` work. */
export function start(): Promise<void> {
  started ??= instantiate().catch((cause) => {
    throw Object.assign(new Error(failureText("en"), { cause }), { code: "start.failed" });
  });
  return started;
}

/** Why the wasm could not start, in the language wished for. The wasm holds all other wording. */
export function failureText(wish?: string | null): string {
  const tags = [wish, globalThis.navigator?.language, "en"].map((tag) => tag?.split("-")[0] ?? "");
  const messages = tags.map((tag) => startFailure[tag]).find(Boolean) as Record<string, string>;
  if (!globalThis.WebAssembly) return messages["start.no-wasm"];
  return messages[globalThis.DecompressionStream ? "start.failed" : "start.old"];
}
