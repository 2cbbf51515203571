import "./styles/base.css";
import "./styles/controls.css";
import "./styles/shell.css";
import "./styles/play.css";
import "./styles/judge.css";
import "./styles/takeaways.css";
import "../elements.ts";
import { html, render } from "lit";
import startFailure from "#start-failure";
import { failureText, start } from "../core.ts";
import { restoreTheme } from "./keeper/theme.ts";
import { Shell } from "./shell.ts";

restoreTheme();
start().then(
  () => document.body.append(new Shell()),
  () => {
    const alerts = Object.keys(startFailure).map(
      (lang) => html`<p class="alert" role="alert" lang=${lang}>${failureText(lang)}</p>`,
    );
    render(html`<main>${alerts}</main>`, document.body);
  },
);
