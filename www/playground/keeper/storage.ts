// What the page keeps in the browser. Where storage is refused, it is only forgotten.

type Area = "localStorage" | "sessionStorage";

const PREFIX = "hill-and-stones.v1.";

export function stored(name: string, area: Area = "localStorage"): string | null {
  try {
    return window[area].getItem(PREFIX + name);
  } catch {
    return null;
  }
}

export function store(name: string, value: string | null, area: Area = "localStorage"): void {
  try {
    // Removed first, so that a value too large to keep leaves no older one behind.
    window[area].removeItem(PREFIX + name);
    if (value !== null) window[area].setItem(PREFIX + name, value);
  } catch {}
}

/** The names of the steps that the reader has finished. */
export class Progress {
  /** Done since the page opened: all that is known where storage is refused. */
  private readonly recent: string[] = [];

  read(): Set<string> {
    return new Set([...(stored("lessons")?.split(" ") ?? []), ...this.recent]);
  }

  add(name: string): void {
    this.recent.push(name);
    store("lessons", [...this.read()].join(" "));
  }
}
