import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** An empty folder outside the checkout, removed when the test `t` ends. */
export function scratchFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "hill-and-stones-"));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
