// Seeded positions for the benchmarks.

/** @param {number} seed @returns {(below: number) => number} */
export function generator(seed) {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

/** One person in each hundred cells, so 1,000 of them make the judge's largest hill. @param {number} people */
export function hill(people) {
  const random = generator(people);
  const cell = (/** @type {number} */ rank) =>
    `${100 * rank + 2 + random(98)}${rank === people >> 1 ? "*" : ""}`;
  return Array.from({ length: people }, (_, rank) => cell(rank)).join(" ");
}

/** A strip of odd length that is its own mirror image, and so as close as a game can be.
 * @param {number} n @param {number} k @param {(below: number) => number} random */
export function mirrored(n, k, random) {
  const left = Array.from({ length: (n - 1) / 2 }, () => ".");
  left[0] = "W";
  for (let placed = 1; placed < k; ) {
    const cell = random(left.length);
    if (left[cell] !== ".") continue;
    left[cell] = random(2) ? "W" : "B";
    placed++;
  }
  const right = left.map((cell) => (cell === "." ? "." : cell === "W" ? "B" : "W")).reverse();
  return [...left, ".", ...right];
}

/** @param {number[]} values */
export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}
