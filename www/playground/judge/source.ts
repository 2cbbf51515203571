// A box for text that is typed, pasted or dropped. What it holds is what is read, and can be edited.

import { html, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { icon } from "../icons.ts";
import { readText } from "../keeper/files.ts";
import { messageOf, PageElement } from "../view.ts";
import {
  findLine,
  LONGEST_PART,
  lineAt,
  type Part,
  partAround,
  partFrom,
  partUpTo,
  withoutReturns,
} from "./parts.ts";
import { type BoxText, kilobytes, pastedText, TextStack, type Words } from "./texts.ts";

const TYPING_PAUSE_MS = 300;
const DRAG_EVENTS = ["dragover", "dragleave", "drop"] as const;

/** Sends `text-change`, with the text, at first and whenever that changes. */
export class TextSource extends PageElement {
  @property({ attribute: false }) label!: string;
  @property({ attribute: false }) hint!: string;
  /** More buttons. */
  @property({ attribute: false }) extra!: unknown;
  /** What the text is kept under, for a reload. */
  declare name: string;
  declare limitMb: number;

  /** Missing until what was kept has come back. */
  @state() private kept?: TextStack;
  /** What the box holds of the text. */
  @state() private shown: Part = { start: 0, end: 0 };
  private firstLine = 1;
  /** Stands in for a file while that is read. */
  private opening?: BoxText;
  private restored?: Promise<void>;
  private pause?: number;

  /** Shows a text that can be had again, such as a sample. */
  async offer(text: string, title: Words): Promise<void> {
    await this.restored;
    this.add({ text, title, replaceable: true });
  }

  selectLine(line: number): void {
    const { box, text } = this;
    const { start, end } = findLine(text, line);
    if (start < this.shown.start || end > this.shown.end) this.show(partAround(text, start));
    box.setSelectionRange(start - this.shown.start, end - this.shown.start);
    box.focus();
    box.scrollIntoView({ block: "center" });
    const share = (line - this.firstLine + 0.5) / lineAt(box.value, box.value.length);
    box.scrollTo(0, share * box.scrollHeight - box.clientHeight / 2);
  }

  private get texts(): TextStack {
    return this.kept as TextStack;
  }

  private get text(): string {
    return this.texts.top.text;
  }

  private get box(): HTMLTextAreaElement {
    return this.querySelector("textarea") as HTMLTextAreaElement;
  }

  private get isWhole(): boolean {
    return this.shown.end - this.shown.start === this.text.length;
  }

  private get isAllSelected(): boolean {
    return this.box.selectionEnd - this.box.selectionStart === this.box.value.length;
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
    const texts = new TextStack(this.page.keeper, this.name);
    this.restored = texts.restore().then(() => {
      this.kept = texts;
      this.show(partFrom(this.text, 0));
      this.announce();
    });
  }

  private show(part: Part): void {
    [this.shown, this.firstLine] = [part, lineAt(this.text, part.start)];
    this.box.value = this.text.slice(part.start, part.end);
    this.box.setSelectionRange(0, 0);
    this.box.scrollTo(0, 0);
  }

  private announce(): void {
    clearTimeout(this.pause);
    this.dispatchEvent(new CustomEvent("text-change", { detail: this.text }));
  }

  private settle(): void {
    this.texts.keep();
    this.announce();
  }

  private add(text: BoxText, offset = 0): void {
    this.texts.push(text);
    this.show(partAround(this.text, offset));
    this.settle();
  }

  /** In place of the text, so that nothing stays on screen that belongs to the one before. */
  private refuse(key: string, values = {}): void {
    const trouble = { key, values: { limit: this.limitMb, ...values } };
    this.add({ text: "", trouble, replaceable: true });
  }

  private removeTop(): void {
    this.texts.pop();
    this.show(partFrom(this.text, 0));
    this.settle();
    this.box.focus();
  }

  /** Select all means all of the text, even if the box holds only a part of it. */
  private beforeEdit(): void {
    if (!this.isWhole && this.isAllSelected) this.add({ text: "" });
  }

  private edit(): void {
    const [{ start, end }, { value }] = [this.shown, this.box];
    this.texts.edit(this.text.slice(0, start) + value + this.text.slice(end));
    this.shown = { start, end: start + value.length };
    if (this.isWhole) this.texts.keep();
    clearTimeout(this.pause);
    this.pause = window.setTimeout(() => this.settle(), TYPING_PAUSE_MS);
  }

  private paste(event: ClipboardEvent): void {
    const pasted = withoutReturns(event.clipboardData?.getData("text/plain") ?? "");
    if (!pasted || !this.kept) return;
    const [{ selectionStart, selectionEnd }, { replaceable }] = [this.box, this.texts.top];
    // Whoever pastes onto a file or a sample, and has chosen no part of it, means it to go.
    const takesOver = this.isAllSelected || (replaceable && selectionStart === selectionEnd);
    if (pasted.length <= LONGEST_PART && !(takesOver && replaceable)) return;

    event.preventDefault();
    const before = takesOver ? "" : this.text.slice(0, this.shown.start + selectionStart);
    const text =
      before + pasted + (takesOver ? "" : this.text.slice(this.shown.start + selectionEnd));
    if (text.length > this.limitMb * 1e6) this.refuse("judge.paste-too-large");
    else this.add(pastedText(text), before.length);
  }

  private async open([file, second]: File[]): Promise<void> {
    await this.restored;
    if (!file) return;
    if (second) return this.refuse("judge.one-file");
    const { name, size } = file;
    if (size > this.limitMb * 1e6) return this.refuse("judge.too-large", { name });
    const title = { key: "judge.file", values: { name, size: kilobytes(size) } };
    const opening = { text: "", title, replaceable: true };
    this.opening = opening;
    this.add(opening);
    try {
      const text = withoutReturns(await readText(file));
      if (this.texts.top !== opening) return;
      if (text.trim()) this.add({ text, title, replaceable: true });
      else this.refuse("judge.empty-file", { name });
    } catch (error) {
      if (this.texts.top === opening)
        this.refuse("judge.unreadable", { name, cause: messageOf(error) });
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

  private pager(): TemplateResult {
    const [{ say }, { start, end }, { text }] = [this.page, this.shown, this];
    const first = this.firstLine;
    const last = first - 1 + lineAt(this.box.value, end - start - 1);
    return html`<div class="row pager">
      <button class="button square" aria-label=${say("judge.part.earlier")} ?disabled=${start === 0} @click=${() => this.show(partUpTo(text, start))}>‹</button>
      <button class="button square" aria-label=${say("judge.part.later")} ?disabled=${end === text.length} @click=${() => this.show(partFrom(text, end))}>›</button>
      <small>${first === last ? say("judge.part.line", { first }) : say("judge.part.lines", { first, last })}</small>
    </div>`;
  }

  /** What is to be said of the text on show. */
  private about(): TemplateResult {
    const [{ say }, { top, below }] = [this.page, this.texts];
    const { title, trouble } = top;
    const origin = title ? html`<b>${say(title.key, title.values)}</b>` : null;
    const promise = below?.text.trim() ? say("judge.text-kept") : null;
    return html`${origin || promise ? html`<small class="origin">${origin} ${promise}</small>` : null}
      ${this.isWhole ? null : this.pager()}
      ${trouble ? html`<p class="alert" role="alert">${say(trouble.key, trouble.values)}</p>` : null}`;
  }

  protected override render(): TemplateResult {
    const { say } = this.page;
    const isReading = this.opening && this.opening === this.kept?.top;
    const remove = html`<button class="button" @click=${this.removeTop}>${icon("close")}${say("judge.remove")}</button>`;
    return html`<div>
      <label class="field">
        <span>${this.label}</span>
        <textarea
          wrap="off"
          spellcheck="false"
          autocapitalize="off"
          autocomplete="off"
          placeholder=${this.hint}
          ?readonly=${!this.kept}
          @beforeinput=${this.beforeEdit}
          @input=${this.edit}
          @paste=${this.paste}
        ></textarea>
      </label>
      ${this.kept ? this.about() : null}
      <div class="row">
        <button class="button" @click=${() => this.querySelector("input")?.click()}>
          ${icon("open")}${say("judge.open")}
        </button>
        ${this.extra}
        ${this.kept?.below ? remove : null}
        <span class="muted" role="status">${isReading ? say("judge.reading") : null}</span>
      </div>
      <input type="file" hidden @change=${this.choose} />
    </div>`;
  }
}
customElements.define("text-source", TextSource);
