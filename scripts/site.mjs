import { writeGames } from "./games.mjs";
import { buildWasm } from "./wasm.mjs";

/**
 * Builds dist/ and lib/. A quick build skips wasm-opt, so its size means nothing.
 * @param {{quick?: boolean}} [options]
 */
export async function buildSite({ quick = false } = {}) {
  const cores = await buildWasm({ quick });
  await writeGames(cores.full);
  // Imported late: in a fresh clone, esbuild has only just been installed.
  const { bundle, checkScriptSize } = await import("./bundle.mjs");
  await bundle(cores);
  if (!quick) checkScriptSize();
}
