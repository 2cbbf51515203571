// The address and the history. The address's fragment holds whatever is on show.

/** Safari refuses more than 100 changes in 30 seconds. */
const PAUSE_MS = 350;

export function linkTo(fragment: string): string {
  return `${location.href.split("#")[0]}#${fragment}`;
}

export function currentFragment(): string {
  return location.hash.slice(1);
}

export function languageInAddress(): string | null {
  const language = (fields: string) => new URLSearchParams(fields).get("lang");
  return language(currentFragment()) ?? language(location.search);
}

/** The address of a file beside this page, if other people's browsers could load it. */
export function publicAddress(file: string): string | undefined {
  const local = location.protocol === "file:" || /^(localhost|127\.|\[::1)/.test(location.host);
  return local ? undefined : new URL(file, location.href).href;
}

export class Address {
  /** The last fragment that the page itself put there. */
  written: string | null = null;
  private waiting?: () => string;
  private pause?: number;

  /** Hears of Back, Forward, a link that is clicked and an address that is typed. */
  listen(arrive: (fragment: string) => void): void {
    addEventListener("hashchange", ({ newURL }) => arrive(new URL(newURL).hash.slice(1)));
  }

  /** Shows the fragment now or, in a burst of changes, the latest one shortly. */
  replace(fragment: () => string): void {
    this.waiting = fragment;
    if (this.pause !== undefined) return;
    this.flush();
    this.pause = window.setTimeout(() => {
      this.pause = undefined;
      if (this.waiting) this.replace(this.waiting);
    }, PAUSE_MS);
  }

  /** Adds an entry for the Back button. */
  push(fragment: string): void {
    this.flush();
    this.write("pushState", fragment);
  }

  /** Drops a change that is still waiting. */
  cancel(): void {
    this.waiting = undefined;
  }

  private flush(): void {
    if (this.waiting) this.write("replaceState", this.waiting());
    this.cancel();
  }

  private write(method: "pushState" | "replaceState", fragment: string): void {
    try {
      history[method](null, "", linkTo(fragment));
      this.written = fragment;
    } catch {
      // A sandboxed frame has no history. Share and Save do not need it.
    }
  }
}
