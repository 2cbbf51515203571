import type { Game } from "../games.ts";

/** Each game's problem on the HDU judge. `format` is a catalogue key. */
export const PROBLEMS: Record<Game, { problem: number; format: string; sample: string }> = {
  hill: { problem: 4315, format: "judge.input.hill", sample: "3 3\n1 2 4\n2 1\n100 200\n" },
  stones: { problem: 4387, format: "judge.input.stones", sample: "3 1\n4 1\n" },
};
