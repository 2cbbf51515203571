// Reading a saved game.

import { say } from "../../words.ts";
import { SEAL, unseal } from "../links.ts";

export const FILE_LIMIT_MB = 200;

/** Unlike `file.text()`, a FileReader heeds a UTF-16 byte order mark. */
export function readText(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/** The fields of the game in a file. A whole link that was pasted into one will do. */
export async function savedGame(file: File, lang: string): Promise<string> {
  if (file.size > FILE_LIMIT_MB * 1e6) {
    throw new Error(say(lang, "page.open.too-large", { limit: FILE_LIMIT_MB }));
  }
  const content = await readText(file);
  const sealedAt = content.indexOf(SEAL);
  // A seal shows where the text begins and ends, so any line break inside it is a mail program's.
  const text =
    sealedAt < 0
      ? content.slice(content.indexOf("#") + 1).trim()
      : unseal(content.slice(sealedAt).replace(/[\r\n]/g, ""), lang);
  if (/(^|&)view=(?!play\b)/.test(text)) throw new Error(say(lang, "page.open.other-view"));
  if (!/(^|&)(v|game|position)=/.test(text)) throw new Error(say(lang, "page.open.no-game"));
  return text;
}
