// Builds the Rust crate into www/wasm, twice: `widget` leaves out what only `full` needs.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { run, runTool } from "./commands.mjs";
import { WASM_TARGET } from "./rust.mjs";

/** @typedef {"widget" | "full"} Variant */
/** @typedef {{bindings: string, wasm: string}} Core the paths of one build's two halves */

const SOURCES = ["src", "locales", "xtask", "build.rs", "Cargo.toml", "Cargo.lock"];

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesIn(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesIn(join(path, name)));
}

/**
 * Runs `make` unless `output` was made from these same inputs. Cargo cannot tell by itself, as
 * both variants overwrite one file.
 * @param {string} output
 * @param {string[]} inputs
 * @param {() => Promise<void>} make
 */
async function refresh(output, inputs, make) {
  const hash = createHash("sha256");
  for (const file of [import.meta.filename, ...inputs.flatMap(filesIn)]) {
    hash.update(file).update(readFileSync(file));
  }
  const [stamp, digest] = [`${output}.inputs`, hash.digest("hex")];
  if ([output, stamp].every(existsSync) && readFileSync(stamp, "utf8") === digest) return;
  rmSync(stamp, { force: true });
  await make();
  writeFileSync(stamp, digest);
}

/**
 * @param {Variant} variant
 * @returns {Promise<Core>}
 */
async function compile(variant) {
  const folder = join("www", "wasm", variant);
  const wasm = join(folder, "core_bg.wasm");
  await refresh(wasm, SOURCES, async () => {
    console.log(`Compiling the ${variant} wasm`);
    const features = ["--no-default-features", ...(variant === "full" ? ["--features=full"] : [])];
    const target = ["--crate-type=cdylib", "--profile=wasm", `--target=${WASM_TARGET}`];
    await run("cargo", "rustc", "--lib", ...target, ...features);
    const built = join(process.env.CARGO_TARGET_DIR ?? "target", WASM_TARGET, "wasm");
    const module = join(built, "hill_and_stones.wasm");
    await run("cargo", "run", "--quiet", "--package=xtask", "--", module, folder);
  });
  return { bindings: join(folder, "core.js"), wasm };
}

/**
 * @param {Core} core
 * @returns {Promise<Core>}
 */
async function shrink({ bindings, wasm }) {
  const small = wasm.replace("_bg.wasm", "_small.wasm");
  await refresh(small, [wasm], () => {
    console.log(`Shrinking ${wasm}`);
    const strip = ["--strip-debug", "--strip-producers"];
    return runTool("binaryen/bin/wasm-opt", "-Oz", ...strip, wasm, "-o", small);
  });
  return { bindings, wasm: small };
}

/**
 * @param {{quick: boolean}} options `quick` skips wasm-opt
 * @returns {Promise<Record<Variant, Core>>}
 */
export async function buildWasm({ quick }) {
  const cores = [await compile("widget"), await compile("full")];
  const [widget, full] = quick ? cores : await Promise.all(cores.map(shrink));
  return { widget, full };
}
