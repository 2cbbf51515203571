/** The catalogues in `locales/`, as the page uses them. All of this needs the wasm started. */

import * as core from "#core";

export type Values = Record<string, string | number>;
export type Say = (key: string, values?: Values) => string;

/** By language tag, messages that the page has brought because its wasm leaves them out. */
export const brought: Record<string, Record<string, string>> = {};

export function say(lang: string, key: string, values: Values = {}): string {
  const texts = Object.entries(values).map(([name, value]) => [name, String(value)]);
  return core.say(lang, key, Object.fromEntries(texts), brought[lang]?.[key]);
}

export function languages(): { tag: string; name: string }[] {
  return core.languages().map(([tag, name]) => ({ tag, name }));
}

/** The first wish that has a catalogue, else the browser's choice, else English. */
export function pickLanguage(...wishes: (string | null | undefined)[]): string {
  const all = [...wishes, ...(globalThis.navigator?.languages ?? [])];
  return all.map((wish) => core.findLanguage(wish ?? "")).find(Boolean) ?? "en";
}

/** An error like those that the wasm throws. */
export function refusal(lang: string, code: string, values?: Values): Error & { code: string } {
  return Object.assign(new Error(say(lang, code, values)), { code });
}
