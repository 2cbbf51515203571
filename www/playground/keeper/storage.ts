// What the page keeps in the browser. Where storage is refused, it is kept until the page closes.

type Area = "localStorage" | "sessionStorage";

const PREFIX = "hill-and-stones.v1.";

/** What the browser would not take. */
const refused: Record<Area, Map<string, string>> = {
  localStorage: new Map(),
  sessionStorage: new Map(),
};

export function stored(name: string, area: Area = "localStorage"): string | null {
  try {
    return refused[area].get(name) ?? window[area].getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/** Says whether the browser took it. If not, an older value may come back after a reload. */
export function store(name: string, value: string | null, area: Area = "localStorage"): boolean {
  refused[area].delete(name);
  try {
    if (value === null) window[area].removeItem(PREFIX + name);
    else window[area].setItem(PREFIX + name, value);
    return true;
  } catch {
    if (value !== null) refused[area].set(name, value);
    return false;
  }
}

/** The names in `localStorage` that begin with `start`. */
export function storedNames(start: string): string[] {
  const names = new Set(refused.localStorage.keys());
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) names.add(key.slice(PREFIX.length));
    }
  } catch {}
  return [...names].filter((name) => name.startsWith(start));
}
