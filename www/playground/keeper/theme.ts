// Light or dark: the system's choice, unless the reader has picked the other one.

import { store, stored } from "./storage.ts";

export const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const { dataset } = document.documentElement;

export function restoreTheme(): void {
  dataset.theme = stored("theme") ?? "";
}

export function isDark(): boolean {
  return dataset.theme ? dataset.theme === "dark" : systemIsDark.matches;
}

export function switchTheme(): void {
  const dark = !isDark();
  const wanted = dark ? "dark" : "light";
  dataset.theme = dark === systemIsDark.matches ? "" : wanted;
  store("theme", dataset.theme || null);
}
