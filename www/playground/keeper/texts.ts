// What is in the boxes of this tab. A long text is on the shelf, and the tab holds its id.

import { newId, SHORT, type Shelf } from "./shelf.ts";
import { store, stored } from "./storage.ts";

export interface KeptText {
  readonly text: string;
  /** The name of the file that it came from, if any. */
  readonly file?: string;
}

const inTab = (name: string): string | undefined => stored(name, "sessionStorage") ?? undefined;

export class Texts {
  private readonly known = new Map<string, KeptText>();

  constructor(private readonly shelf: Shelf) {}

  /** Undefined if there was a text, and it is gone. */
  async read(name: string): Promise<KeptText | undefined> {
    const [id, file] = [inTab(`${name}.id`), inTab(`${name}.file`)];
    const text = id && !this.known.has(name) ? await this.shelf.get(id) : (inTab(name) ?? "");
    // The reader may have typed while the database was being read.
    if (this.known.has(name)) return this.known.get(name);
    if (text === undefined) return void this.write(name, { text: "" });
    if (id) this.shelf.touch(id);
    this.known.set(name, { text, file });
    return { text, file };
  }

  write(name: string, { text, file }: KeptText): void {
    const before = this.known.get(name);
    if (before?.text === text && before.file === file) return;
    this.known.set(name, { text, file });
    const old = inTab(`${name}.id`);
    if (old) this.shelf.drop(old);
    const id = text.length > SHORT ? newId("text", name) : null;
    store(name, id ? null : text || null, "sessionStorage");
    store(`${name}.id`, id, "sessionStorage");
    store(`${name}.file`, file ?? null, "sessionStorage");
    if (id) this.shelf.put(id, text);
  }
}
