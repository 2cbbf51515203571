// node benches/judge.mjs [GAME…]: the judge beside the C++ examples, by CPU time, and its peak memory.
// Needs a C++ compiler, GNU time and `npm run build`.

import { spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ask, Failure, main, root, run } from "../scripts/commands.mjs";

const ROUNDS = 5;

let state = 1;
/**
 * A seeded number from 1 to `most`.
 * @param {number} most
 */
function upTo(most) {
  state = (state * 48_271) % 2_147_483_647;
  return 1 + (state % most);
}

function hillCase() {
  const cells = Array.from({ length: 1000 }, (_, index) => 99 * index + upTo(99));
  return `1000 ${upTo(1000)}\n${cells.join(" ")}\n`;
}

function stoneCase() {
  const n = 2 + upTo(999_998);
  return `${n} ${upTo((n - 1) >> 1)}\n`;
}

/** As many numbers as CSES allows in a whole input. */
function sizesCase() {
  return `200000\n${Array.from({ length: 200_000 }, () => upTo(1_000_000_000)).join(" ")}\n`;
}

/** Stepping by a number that shares no factor with 1,000 visits the cells out of order. */
function coinCase() {
  const step = 10 * upTo(99) + 3;
  const cells = Array.from({ length: 1000 }, (_, index) => 10 * ((index * step) % 1000) + upTo(10));
  return `1000\n${cells.join(" ")}\n`;
}

const INPUTS = [
  { game: "hill", count: 10_000, makeCase: hillCase },
  { game: "stones", count: 5_000_000, makeCase: stoneCase },
  { game: "nim", count: 30, makeCase: sizesCase, counted: true },
  { game: "stairs", count: 30, makeCase: sizesCase, counted: true },
  { game: "coins", count: 10_000, makeCase: coinCase, counted: true },
];

/**
 * Runs a program from one file to another.
 * @param {string[]} words
 * @param {string} input
 * @returns {{seconds: number, megabytes: number, output: string}}
 */
function measure(words, input) {
  const streams = [openSync(input, "r"), openSync(`${input}.out`, "w")];
  // Bash's `time` has milliseconds; GNU time has the memory.
  const script = 'TIMEFORMAT="%3U %3S"; time command time -f %M "$@"';
  const ended = spawnSync("bash", ["-c", script, "bash", ...words], {
    stdio: [...streams, "pipe"],
  });
  for (const stream of streams) closeSync(stream);
  if (ended.status !== 0) throw new Failure(`Failed: ${words.join(" ")}\n${ended.stderr}`);
  const [kibibytes, user, system] = String(ended.stderr).split(/\s+/).map(Number);
  const output = readFileSync(`${input}.out`, "latin1");
  return { seconds: user + system, megabytes: (kibibytes * 1024) / 1e6, output };
}

/**
 * From a string to a string, in this process.
 * @param {string} game
 * @param {string} text
 */
async function measureWasm(game, text) {
  const { judge } = await import(pathToFileURL(join(root, "lib", "index.js")).href);
  const start = process.cpuUsage();
  const output = await judge(game, text);
  const { user, system } = process.cpuUsage(start);
  return { seconds: (user + system) / 1e6, output };
}

/** @param {{seconds: number}[]} runs */
const median = (runs) => runs.map(({ seconds }) => seconds).sort((a, b) => a - b)[runs.length >> 1];

/**
 * @param {(typeof INPUTS)[number]} input
 * @param {string} folder
 */
async function compare({ game, count, makeCase, counted }, folder) {
  const [example, file, oneLine] = [game, "input", "one-line"].map((name) => join(folder, name));
  await run("c++", "-O2", "-w", `examples/solutions/${game}.cpp`, "-o", example);
  const text = (counted ? `${count}\n` : "") + Array.from({ length: count }, makeCase).join("");
  writeFileSync(file, text);
  writeFileSync(oneLine, text.replaceAll("\n", " "));
  const command = [
    join(process.env.CARGO_TARGET_DIR ?? "target", "release", "hill-and-stones"),
    "judge",
    game,
  ];

  const contenders = {
    "C++": () => measure([example], file),
    command: () => measure(command, file),
    "command, no line breaks": () => measure(command, oneLine),
    "wasm in Node": () => measureWasm(game, text),
  };
  /** @type {Record<string, {seconds: number, megabytes?: number}[]>} */
  const runs = {};
  let expected;
  // Taking turns spreads any other load evenly.
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, contender] of Object.entries(contenders)) {
      const { output, ...figures } = await contender();
      expected ??= output;
      if (output !== expected) throw new Failure(`${game}: the output of "${name}" differs`);
      runs[name] = [...(runs[name] ?? []), figures];
    }
  }
  const rows = Object.entries(runs).map(([name, own]) => {
    const peak = Math.max(...own.map(({ megabytes }) => megabytes ?? 0));
    const row = {
      "CPU s": Number(median(own).toFixed(3)),
      "times as fast": Number((median(runs["C++"]) / median(own)).toFixed(1)),
      ...(peak ? { "peak MB": Number(peak.toFixed(1)) } : {}),
    };
    return [name, row];
  });
  const megabytes = Math.round(text.length / 1e6);
  console.log(
    `\n${game}: ${count.toLocaleString("en")} cases, ${megabytes} MB; median of ${ROUNDS}`,
  );
  console.table(Object.fromEntries(rows));
}

await main(async () => {
  if (!ask("c++", "--version")) throw new Failure("This benchmark needs a C++ compiler, as c++.");
  if (ask("time", "--version") === undefined) throw new Failure("This benchmark needs GNU time.");
  await run("cargo", "build", "--release", "--locked", "--quiet");
  const folder = mkdtempSync(join(tmpdir(), "judge-bench-"));
  try {
    const games = process.argv.slice(2);
    const chosen = INPUTS.filter(({ game }) => games.length === 0 || games.includes(game));
    for (const input of chosen) await compare(input, folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
});
