/** The card around the board, and the line that says how the game stands. */

import { html, type TemplateResult } from "lit/html.js";
import { footer, toolbar } from "./controls.ts";
import { chart, moveList } from "./history.ts";
import { longBoardTools } from "./long-board.ts";
import { notes, reasonPanel } from "./notes.ts";
import { button, type Content, other, type Scene, when } from "./parts.ts";
import type { Settings } from "./settings.ts";

function turnText({ match, status, say }: Scene): string {
  const player = status.toMove;
  if (status.result) return say("status.won", { winner: status.result });
  if (status.running) return say("status.running", { step: status.step });
  if (match.exercise !== null)
    return say("status.task", { player: match.answered ? other(player) : player });
  if (match.seat(player) === "solver") return say("status.solver-turn", { player });
  return match.seat(other(player)) === "solver"
    ? say("status.your-turn", { player })
    : say("status.turn", { player });
}

function verdictText({ widget, status: { verdict }, say }: Scene): string {
  if (widget.verdictHidden) return say("status.hidden");
  if (!verdict) return say("status.thinking");
  const { winner, movesToEnd } = verdict;
  return movesToEnd
    ? say("status.wins-in", { winner, count: movesToEnd })
    : say("status.wins", { winner });
}

/** Its height is fixed, so that the board below never jumps. */
function statusBar(scene: Scene): TemplateResult {
  const { widget, match, status, settings } = scene;
  const hasVerdict = settings.hints !== "off" && match.exercise === null && !status.result;
  const toggle = (): void => {
    widget.verdictHidden = !widget.verdictHidden;
  };
  const detail = status.result
    ? (match.table.reason()[0] ?? "")
    : hasVerdict
      ? verdictText(scene)
      : "";
  return html`<div class="status" part="status" ?data-over=${status.result}>
    <span class="token" data-player=${status.result ?? (match.answered ? other(status.toMove) : status.toMove)}></span>
    <p><strong class="turn">${turnText(scene)}</strong> <span class="verdict">${detail}</span></p>
    ${when(hasVerdict && !settings.still, () => button(scene, widget.verdictHidden ? "button.show" : "button.hide", toggle))}
  </div>`;
}

/** Changes once a move, so that each is read out once. */
function announcement({ status: { lastMove, toMove, result, running }, say }: Scene): string {
  if (!lastMove || running) return "";
  const move = say("status.moved", { player: other(toMove), ...lastMove });
  return result
    ? say("join", { first: move, second: say("status.won", { winner: result }) })
    : move;
}

function table(scene: Scene, alert: Content, board: Element): TemplateResult {
  const { status, settings } = scene;
  const panel = (name: Settings["panels"][number], content: (scene: Scene) => Content): Content =>
    when(settings.panels.includes(name), () => content(scene));
  const alone =
    settings.controls.length === 0 &&
    !settings.panels.some((name) => name === "notes" || name === "moves");
  return html`<div class="card ${status.vertical ? "vertical" : "horizontal"}" part="card" ?data-alone=${alone}>
    ${panel("rules", () => html`<p class="rules" part="rules">${status.rules}</p>`)}
    ${panel("status", statusBar)}
    <div class="stage">${board}${panel("overview", longBoardTools)}</div>
    <div class="side">
      <div class="talk">${alert}${toolbar(scene)}${panel("notes", notes)}${panel("notes", reasonPanel)}</div>
      <div class="past">${chart(scene)}${panel("moves", moveList)}${footer(scene)}</div>
    </div>
    <p class="unseen" role="status">${announcement(scene)}</p>
  </div>`;
}

export function card(
  scene: Scene | undefined,
  settings: Settings,
  errors: string[],
  board: Element,
): TemplateResult {
  const alert = when(
    errors.length,
    () => html`<p class="alert" part="alert" role="alert">${errors.join(" ")}</p>`,
  );
  return html`<div class="frame" lang=${settings.lang} data-theme=${settings.theme}>
    ${scene ? table(scene, alert, board) : alert}
  </div>`;
}
