// A box for text that is typed, pasted or dropped. A file covers the typed text, never replaces it.

import { html, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { icon } from "../icons.ts";
import { messageOf, PageElement } from "../view.ts";

/** A text box grows sluggish with more characters than this. */
const LONGEST_PASTE = 50_000;
const PREVIEW_LENGTH = 2000;
const TYPING_PAUSE_MS = 300;
const DRAG_EVENTS = ["dragover", "dragleave", "drop"] as const;

interface Cover {
  text: string;
  title: () => string;
  /** A file is still on disk, so the next cover may take its place. A paste is kept for a reload. */
  kind?: "file" | "paste";
}

/** Unlike `file.text()`, a FileReader heeds a UTF-16 byte order mark. */
function readText(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/** Sends `text-change`, with the text, at first and whenever that changes. */
export class TextSource extends PageElement {
  @property({ attribute: false }) label!: string;
  @property({ attribute: false }) hint!: string;
  /** More buttons. */
  @property({ attribute: false }) extra!: unknown;
  /** What the typed text is kept under, for a reload. */
  declare name: string;
  declare limitMb: number;

  @state() private typed = "";
  @state() private covers: Cover[] = [];
  @state() private opening?: File;
  @state() private trouble = "";
  private pause?: number;

  get isCovered(): boolean {
    return this.covers.length > 0;
  }

  /** Fills the box, or covers it if it has text. */
  offer(text: string, title: () => string): void {
    if (this.typed.trim() || this.isCovered) {
      this.cover({ text, title });
    } else {
      this.box.value = text;
      this.type(0);
    }
  }

  selectLine(line: number): void {
    const before = this.typed.split("\n", line);
    const end = before.join("\n").length;
    this.box.setSelectionRange(end - (before.at(-1)?.length ?? 0), end);
    this.box.focus();
  }

  private get box(): HTMLTextAreaElement {
    return this.querySelector("textarea") as HTMLTextAreaElement;
  }

  // While the box shows, a drop anywhere is for it: the browser would leave the page for the file.
  override connectedCallback(): void {
    super.connectedCallback();
    for (const type of DRAG_EVENTS) document.addEventListener(type, this.drag);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const type of DRAG_EVENTS) document.removeEventListener(type, this.drag);
  }

  protected override firstUpdated(): void {
    this.box.value = this.page.keeper.draft(this.name);
    if (this.box.value) this.type(0);
    const pasted = this.page.keeper.draft(`${this.name}.pasted`);
    if (pasted) this.coverWithPaste(pasted);
  }

  private announce(): void {
    clearTimeout(this.pause);
    [this.trouble, this.opening] = ["", undefined];
    const pasted = this.covers.findLast(({ kind }) => kind === "paste");
    this.page.keeper.keepDraft(`${this.name}.pasted`, pasted?.text ?? "");
    const detail = this.covers.at(-1)?.text ?? this.typed;
    this.dispatchEvent(new CustomEvent("text-change", { detail }));
  }

  private type(pause: number): void {
    this.typed = this.box.value;
    this.page.keeper.keepDraft(this.name, this.typed);
    clearTimeout(this.pause);
    this.pause = window.setTimeout(() => this.announce(), pause);
  }

  private cover(cover: Cover): void {
    this.covers = [...this.covers.filter(({ kind }) => kind !== "file"), cover];
    this.announce();
  }

  private async uncover(): Promise<void> {
    this.covers = this.covers.slice(0, -1);
    this.announce();
    await this.updateComplete;
    this.box.focus();
  }

  private refuse(key: string, values = {}): void {
    this.trouble = this.page.say(key, { limit: this.limitMb, ...values });
    this.opening = undefined;
  }

  private fits(name: string, size: number): boolean {
    const fits = size <= this.limitMb * 1e6;
    if (!fits) this.refuse("judge.too-large", { name });
    return fits;
  }

  private titled(name: string, size: number): string {
    return this.page.say("judge.file", { name, size: Math.ceil(size / 1000) });
  }

  private paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text.length <= LONGEST_PASTE) return;
    event.preventDefault();
    this.coverWithPaste(text);
  }

  private coverWithPaste(text: string): void {
    const name = () => this.page.say("judge.pasted");
    if (this.fits(name(), text.length)) {
      this.cover({ text, title: () => this.titled(name(), text.length), kind: "paste" });
    }
  }

  private async open([file, second]: File[]): Promise<void> {
    if (second) return this.refuse("judge.one-file");
    if (!file || !this.fits(file.name, file.size)) return;
    clearTimeout(this.pause);
    this.opening = file;
    try {
      const text = await readText(file);
      const title = () => this.titled(file.name, file.size);
      if (this.opening === file) this.cover({ text, title, kind: "file" });
    } catch (error) {
      this.refuse("judge.unreadable", { name: file.name, cause: messageOf(error) });
    }
  }

  private readonly drag = (event: DragEvent): void => {
    if (!this.offsetParent || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    this.classList.toggle("target", event.type === "dragover");
    if (event.type === "drop") this.open([...event.dataTransfer.files]);
  };

  private choose({ target }: { target: HTMLInputElement }): void {
    this.open([...(target.files ?? [])]);
    // Or choosing the same file again would be no change.
    target.value = "";
  }

  private coverView({ text, title }: Cover): TemplateResult {
    const { say } = this.page;
    const preview = text.length > PREVIEW_LENGTH ? `${text.slice(0, PREVIEW_LENGTH)}…` : text;
    return html`<label class="field">
        <span>${title()}</span>
        <textarea readonly wrap="off" .value=${preview}></textarea>
      </label>
      ${this.typed.trim() ? html`<small>${say("judge.text-kept")}</small>` : null}`;
  }

  protected override render(): TemplateResult {
    const { say } = this.page;
    const cover = this.covers.at(-1);
    const remove = html`<button class="button" @click=${this.uncover}>${icon("close")}${say("judge.remove")}</button>`;
    return html`<div>
      <label class="field" ?hidden=${Boolean(cover)}>
        <span>${this.label}</span>
        <textarea
          wrap="off"
          spellcheck="false"
          autocapitalize="off"
          placeholder=${this.hint}
          @input=${() => this.type(TYPING_PAUSE_MS)}
          @paste=${this.paste}
        ></textarea>
      </label>
      ${cover ? this.coverView(cover) : null}
      <div class="row">
        <button class="button" @click=${() => this.querySelector("input")?.click()}>
          ${icon("open")}${say("judge.open")}
        </button>
        ${cover ? remove : this.extra}
        <span class="muted" role="status">${this.opening ? say("judge.reading") : null}</span>
      </div>
      <input type="file" hidden @change=${this.choose} />
      ${this.trouble ? html`<p class="alert" role="alert">${this.trouble}</p>` : null}
    </div>`;
  }
}
customElements.define("text-source", TextSource);
