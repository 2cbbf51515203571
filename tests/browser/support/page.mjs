// The playground's own controls.

import { readFile } from "node:fs/promises";

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();
export const select = (page, name, label) =>
  page.getByRole("combobox", { name, exact: true }).last().selectOption({ label });

export const switchGame = (page, name) => choose(page, name);
export const switchLanguage = (page, tag) => page.locator("header select").selectOption(tag);
export const switchTheme = (page) => page.locator(".preferences button").click();

/** The text of the file that a button saves. */
export async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFile(await download.path(), "utf8");
}

/** The fields in the address, which must be sealed. */
export const fragment = (page) => () =>
  page.evaluate(
    () => location.hash.match(/^#link=2&(.*)&end$/)?.[1] ?? `unsealed: ${location.hash}`,
  );
