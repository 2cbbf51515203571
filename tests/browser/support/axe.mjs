// Checks a page against WCAG 2.2 AA with axe-core.

import assert from "node:assert/strict";
import axe from "axe-core";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

async function audit(tags) {
  // Boards follow a change of colour scheme a frame or two later.
  for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
  // Text that is fading in has not reached its contrast yet.
  const roots = [document, ...[...document.querySelectorAll("*")].map((node) => node.shadowRoot)];
  for (const animation of roots.flatMap((root) => root?.getAnimations() ?? [])) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }
  const options = { runOnly: tags, resultTypes: ["violations"], iframes: false };
  const { violations } = await window.axe.run(options);
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
}

/** Fails on any violation in the page as it stands, in the light scheme and in the dark. */
export async function assertAccessible(page, state = page.url()) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    const violations = await page.evaluate(audit, WCAG_22_AA);
    assert.ok(violations.length === 0, [`${state}, ${colorScheme}:`, ...violations].join("\n"));
  }
}
