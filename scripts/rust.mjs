// Finds or installs a Rust toolchain that can build wasm.

import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { ask, onPath } from "./commands.mjs";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_VERSION = "1.96.0";
const condaFolder = join(homedir(), ".cache", "hill-and-stones", `rust-${CONDA_VERSION}`);

function hasTarget() {
  const folder = ask("rustc", "--print", "target-libdir", "--target", WASM_TARGET);
  return folder !== undefined && existsSync(folder);
}

function useCondaFolder() {
  if (!existsSync(condaFolder)) return false;
  const folders = [join(condaFolder, "bin"), join(condaFolder, "Library", "bin")];
  process.env.PATH = [...folders, process.env.PATH].join(delimiter);
  return hasTarget();
}

function installWithRustup() {
  if (!onPath("rustup")) return false;
  console.log(`Asking rustup for ${WASM_TARGET}`);
  ask("rustup", "target", "add", WASM_TARGET);
  return hasTarget();
}

function installWithMicromamba() {
  if (!onPath("micromamba")) return false;
  console.log(`Installing Rust ${CONDA_VERSION} from conda-forge into ${condaFolder}`);
  const packages = ["rust", `rust-std-${WASM_TARGET}`].map((name) => `${name}=${CONDA_VERSION}`);
  ask("micromamba", "create", "-y", "-p", condaFolder, "-c", "conda-forge", ...packages);
  return useCondaFolder();
}

/** Puts such a toolchain on this process's PATH, and says whether that worked. */
export function provideRust() {
  return hasTarget() || useCondaFolder() || installWithRustup() || installWithMicromamba();
}

/** Says whether rustfmt and clippy are there, after asking rustup for them if need be. */
export function provideLinters() {
  const present = () => ["fmt", "clippy"].every((tool) => ask("cargo", tool, "--version"));
  if (present()) return true;
  ask("rustup", "component", "add", "rustfmt", "clippy");
  return present();
}
