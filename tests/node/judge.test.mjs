import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { judge } from "../../lib/index.js";

const SAMPLES = {
  hill: { input: "3 3\n1 2 4\n2 1\n100 200\n", output: "Bob\nAlice\n" },
  stones: { input: "3 1\n4 1\n", output: "Case 1: Bob\nCase 2: Alice 1\n" },
};

const REFUSALS = {
  "hill-case-count": "judge.case-count",
  "hill-cut-short": "judge.cut-short",
  "hill-glued": "judge.glued",
  "hill-huge-count": "limit.people",
  "hill-negative": "judge.negative",
  "hill-no-such-king": "judge.no-such-king",
  "hill-on-hilltop": "judge.on-hilltop",
  "hill-shared-cell": "notation.shared-cell",
  "hill-unsorted": "judge.unsorted",
  "stones-decimal": "judge.decimal",
  "stones-glued": "judge.glued",
  "stones-no-room": "notation.opening",
};

function pastes(kind) {
  const folder = join(import.meta.dirname, "..", "fixtures", "pastes", kind);
  const files = readdirSync(folder);
  assert.ok(files.length > 0);
  return files.map((file) => ({
    name: file.replace(".txt", ""),
    game: file.split("-")[0],
    text: readFileSync(join(folder, file), file.includes("utf16") ? "utf16le" : "utf8"),
  }));
}

test("the samples and empty input get the judge's output", async () => {
  for (const [game, { input, output }] of Object.entries(SAMPLES)) {
    assert.equal(await judge(game, input), output);
    assert.equal(await judge(game, ""), "");
  }
});

test("pasted samples get the same, and skipped text gets a note", async () => {
  for (const { name, game, text } of pastes("same")) {
    const notes = [];
    const output = await judge(game, text, { onNote: (note) => notes.push(note) });
    assert.equal(output, SAMPLES[game].output, name);
    assert.equal(notes.length > 0, /(title|sample|headers)$/.test(name), name);
  }
});

test("broken pastes are refused with the line and the cause", async () => {
  for (const { name, game, text } of pastes("refused")) {
    const error = await judge(game, text).then(assert.fail, (error) => error);
    assert.ok(error instanceof Error, name);
    assert.equal(error.code, REFUSALS[name], name);
    assert.ok(error.message.startsWith(`Line ${error.line}: `), name);
    assert.ok(SAMPLES[game].output.startsWith(error.output), name);
    assert.equal(error.suggestion, name.endsWith("glued") ? SAMPLES[game].input : undefined, name);
  }
});

test("an error in a long input keeps the answers before it", async () => {
  const count = 300_000;
  const error = await judge("stones", `${"101 50\n".repeat(count)}4 2\n`, { lang: "zh" }).catch(
    (error) => error,
  );
  assert.equal(error.line, count + 1);
  assert.match(error.message, /^第 300001 行/);
  const lines = Array.from({ length: count }, (_, index) => `Case ${index + 1}: Alice 50\n`);
  assert.ok(error.output === lines.join(""));
});

test("a signal stops a long input, and wrong arguments are named", async () => {
  const controller = new AbortController();
  const judging = judge("stones", "3 1\n".repeat(2_000_000), { signal: controller.signal });
  setTimeout(() => controller.abort());
  await assert.rejects(judging, { name: "AbortError" });
  await assert.rejects(judge("chess", ""), { code: "option.game" });
  await assert.rejects(judge("hill", Buffer.from("1 1 1")), { code: "option.text" });
});
