// Which of the three browser engines this machine has.

import { existsSync } from "node:fs";
import { findChromium } from "./chromium.mjs";
import { onPath } from "./commands.mjs";

/** @returns {string | undefined} */
export function findFirefox() {
  const usual = [
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    `${process.env.PROGRAMFILES}\\Mozilla Firefox\\firefox.exe`,
  ];
  return onPath("firefox-esr", "firefox") ?? usual.find(existsSync);
}

const ENGINES = {
  Chromium: { find: findChromium, remedy: "install Chromium, Chrome or Edge, or set CHROMIUM" },
  Firefox: { find: findFirefox, remedy: "install Firefox" },
  WebKit: {
    find: () => onPath("WebKitWebDriver") && onPath("Xvfb"),
    remedy: "on Linux, install webkit2gtk-driver and xvfb",
  },
};

/** @typedef {keyof typeof ENGINES} Engine */

/**
 * Why an engine's tests cannot run, or `false` if they can.
 * @param {Engine} engine
 */
function absence(engine) {
  const { find, remedy } = ENGINES[engine];
  return !find() && `${engine} was not found: ${remedy}`;
}

export function absentEngines() {
  const engines = /** @type {Engine[]} */ (Object.keys(ENGINES));
  return engines.flatMap((engine) => absence(engine) || []);
}

/**
 * A test's `skip` option. CI skips nothing, so there a missing engine fails.
 * @param {Engine} engine
 */
export function skipWithout(engine) {
  return !process.env.CI && absence(engine);
}
