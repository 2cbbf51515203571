// Bundles lib/, the npm package.

import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { posix } from "node:path";
import { pathToFileURL } from "node:url";
import { write } from "./bundle.mjs";
import { runTool } from "./commands.mjs";
import { manifest } from "./manifest.mjs";

/** @import { Core, Variant } from "./wasm.mjs" */

/** Where tsc leaves the declarations of every module, public or not. */
const DECLARED = "lib/declared";

/**
 * Publishes the types of a module in www/, and of all that it imports.
 * @param {string} module such as `element/settings.ts`
 * @param {Set<string>} published
 */
function publishTypes(module, published) {
  if (published.has(module)) return;
  published.add(module);
  const [folder, name] = [posix.dirname(module), module.replace(/\.ts$/, ".d.ts")];
  // The package's `imports` point into www/, which its users do not get.
  const games = JSON.stringify(`./${posix.relative(folder, "wasm/games.ts")}`);
  const text = readFileSync(`${DECLARED}/${name}`, "utf8").replaceAll('"#games"', games);
  mkdirSync(`lib/types/${folder}`, { recursive: true });
  writeFileSync(`lib/types/${name}`, text);
  for (const [, path] of text.matchAll(/"(\.[^"]+\.ts)"/g)) {
    publishTypes(posix.join(folder, path), published);
  }
}

/** @param {Record<Variant, Core>} cores */
export async function bundleLibrary({ widget, full }) {
  rmSync("lib", { recursive: true, force: true });
  const format = "esm";
  await write(full, { entryPoints: ["www/index.ts"], outdir: "lib", format });
  await write(widget, {
    entryPoints: ["www/elements.ts"],
    outdir: "lib",
    format,
    external: ["lit"],
  });

  const project = ["--project", "scripts/tsconfig.lib.json", "--outDir", DECLARED];
  await runTool("typescript/bin/tsc", ...project);
  const published = new Set();
  for (const module of ["index.ts", "elements.ts"]) publishTypes(module, published);
  copyFileSync("www/react.d.ts", "lib/types/react.d.ts");
  rmSync(DECLARED, { recursive: true });

  const { tags } = await import(pathToFileURL("lib/index.js").href);
  const reference = readFileSync("docs/embedding.md", "utf8");
  const described = manifest(reference, Object.values(tags));
  writeFileSync("lib/custom-elements.json", JSON.stringify(described, null, 2));
}
