// The HTML that puts a board in someone else's page.

import { type Attributes, writeFields } from "../frame/fields.ts";
import { NAMES } from "../names.ts";
import type { Game } from "./games.ts";

function tag(name: string, attributes: Attributes): string {
  const quoted = (text: string) =>
    text.replace(/&/g, "&amp;").replace(/"/g, "&quot;").replace(/</g, "&lt;");
  const written = Object.entries(attributes).map(([key, value]) =>
    value ? ` ${key}="${quoted(value)}"` : ` ${key}`,
  );
  return `<${name}${written.join("")}></${name}>`;
}

export function scriptSnippet(src: string, game: Game, attributes: Attributes): string {
  return `${tag("script", { src })}\n${tag(NAMES[game].tag, attributes)}`;
}

export function frameAddress(page: string, game: Game, attributes: Attributes): string {
  return `${page.split("#")[0]}#${writeFields(game, attributes)}`;
}

export function frameSnippet(src: string, title: string, height: number): string {
  return tag("iframe", { src, title, width: "100%", height: String(height), frameborder: "0" });
}
