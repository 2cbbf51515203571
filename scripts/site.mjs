import { writeGames } from "./games.mjs";
import { buildWasm } from "./wasm.mjs";

/**
 * Builds dist/ and, unless `siteOnly`, lib/. A quick build's size and speed mean nothing.
 * @param {{quick?: boolean, siteOnly?: boolean}} [options]
 */
export async function buildSite({ quick = false, siteOnly = false } = {}) {
  const cores = await buildWasm({ quick });
  await writeGames(cores.full);
  // Imported late: in a fresh clone, esbuild has only just been installed.
  const { bundleSite, checkScriptSize } = await import("./bundle.mjs");
  const { bundleLibrary } = await import("./library.mjs");
  await bundleSite(cores);
  if (!siteOnly) await bundleLibrary(cores);
  if (!quick) checkScriptSize();
}
