// The page around the views. It draws the keeper's state, and decides nothing.

import { html, type PropertyValues, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { closeButton } from "./controls.ts";
import { header } from "./header.ts";
import { type Dialog, Keeper, type Route, type State } from "./keeper/keeper.ts";
import { loadTools, say } from "./toolbox.ts";
import { LightElement, messageOf, type Page, type View } from "./view.ts";
import { VIEWS } from "./views.ts";

export class Shell extends LightElement {
  private readonly keeper: Keeper = new Keeper(VIEWS, (now) => {
    this.now = now;
  });
  @state() private now: State = this.keeper.state;
  @state() private hasTools = false;
  /** Each view opened so far, as it last saw the page. */
  private readonly pages = new Map<Route, Page>();

  private get page(): Page {
    return this.pages.get(this.now.view) as Page;
  }

  protected override willUpdate(): void {
    const { keeper } = this;
    const { view, lang, game, fields, done } = this.now;
    const last = this.pages.get(view);
    if (last?.lang === lang && last.game === game && last.fields === fields && last.done === done) {
      return;
    }
    this.pages.set(view, {
      ...{ lang, game, fields, done, keeper, games: keeper.games },
      say: (key, values) => say(lang, key, values),
      remember: (own) => keeper.remember(view, own),
      keep: (name, board) => keeper.keep(view, name, board),
      link: (own) => keeper.link(view, own),
    });
    document.documentElement.lang = lang;
    if (this.isWaiting(view)) this.fetchTools();
  }

  private isWaiting(view: Route): boolean {
    return Boolean((view as View).tool) && !this.hasTools;
  }

  private async fetchTools(): Promise<void> {
    try {
      await loadTools(this.now.lang);
      this.hasTools = true;
    } catch (error) {
      this.keeper.alert(messageOf(error));
    }
  }

  protected override firstUpdated(): void {
    this.keeper.start();
  }

  protected override updated(changed: PropertyValues): void {
    const [before, { view, trouble, dialog }] = [changed.get("now") as State | undefined, this.now];
    document.title = `${this.page.say(view.label)} · ${this.page.say("page.name")}`;
    if (trouble !== before?.trouble) this.querySelector("main > .alert")?.scrollIntoView(false);
    if (dialog && dialog !== before?.dialog) {
      const element = this.querySelector("dialog") as HTMLDialogElement;
      element.showModal();
      dialog.opened?.(element);
    }
  }

  private dialog(dialog: Dialog): TemplateResult {
    // Unlike removing it, this gives the focus back to the button that opened it.
    const close = () => this.querySelector("dialog")?.close();
    return html`<dialog class=${dialog.wide ? "wide" : ""} aria-label=${dialog.title} @close=${() => this.keeper.closeDialog(dialog)}>
      <div class="dialog-head"><h2>${dialog.title}</h2>${closeButton(this.page, close)}</div>
      ${dialog.content(close)}
    </dialog>`;
  }

  protected override render(): TemplateResult {
    const { page, keeper, now } = this;
    const trouble = html`<div class="alert">
      <p role="alert">${now.trouble?.message}</p>
      ${closeButton(page, () => keeper.dismissAlert())}
    </div>`;
    const views = VIEWS.map((view) => {
      const seen = this.isWaiting(view) ? undefined : this.pages.get(view);
      return (
        seen &&
        html`<div data-view=${view.name} ?hidden=${view !== now.view}>${view.render(seen)}</div>`
      );
    });
    const loading = this.isWaiting(now.view) && !now.trouble;
    return html`${header(page, keeper)}
      <main aria-busy=${now.starting || loading} ?data-loading=${loading}>${now.trouble ? trouble : null}${views}</main>
      ${now.dialog && keyed(now.dialog, this.dialog(now.dialog))}`;
  }
}
customElements.define("playground-shell", Shell);
