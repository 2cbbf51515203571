/** What the widget has to say just now: reasons, hints, offers, and the judging of an answer. */

import { html, nothing, type TemplateResult } from "lit/html.js";
import { offers } from "./controls.ts";
import { HINT_STEPS } from "./match.ts";
import { button, type Content, other, type Scene, when } from "./parts.ts";

function note(kind: string, text: string, ...actions: Content[]): TemplateResult {
  return html`<div class="note" part="note" data-kind=${kind}>${when(text, () => html`<p>${text}</p>`)}
    ${when(
      actions.some((action) => action !== nothing),
      () => html`<div class="toolbar">${actions}</div>`,
    )}</div>`;
}

function hint({ match, status: { verdict, toMove }, settings, say }: Scene): Content {
  if (settings.hints === "off" || match.hintStep === 0 || match.answered || !verdict)
    return nothing;
  if (verdict.winner !== toMove) return note("hint", say("hint.lost", { other: verdict.winner }));
  if (match.hintStep === 1) return note("hint", say("hint.won"));
  const last = match.hintStep === HINT_STEPS && verdict.best;
  return note(
    "hint",
    last ? say("hint.move", { ...last }) : (match.table.pointer() ?? say("status.thinking")),
  );
}

function exercise(scene: Scene): Content {
  const { widget, match, status, say } = scene;
  const { review } = widget;
  const onward = when(review, () =>
    button(scene, match.solved ? "button.next" : "button.pass", () => review?.next(), {
      primary: match.solved === true,
    }),
  );
  if (!match.answered) {
    const hopeless = status.result || status.verdict?.winner === other(status.toMove);
    if (!review)
      return when(hopeless, () => note("wrong", say("task.none", { player: status.toMove })));
    const played = status.moves.find((move) => move.step === status.step + 1);
    const values = {
      number: review.index + 1,
      count: review.steps.length,
      step: (match.exercise ?? 0) + 1,
    };
    const tried = played && say("review.played", { from: played.from, to: played.to });
    return note(
      "hint",
      say("join", { first: say("review.task", values), second: tried ?? "" }),
      onward,
    );
  }
  const again = button(scene, "button.try-again", () => match.goTo(match.exercise ?? 0), {
    primary: !match.solved,
  });
  if (match.solved === undefined) return note("hint", "", again);
  const values = { ...status.lastMove, other: status.toMove };
  return note(
    match.solved ? "right" : "wrong",
    match.solved ? say("task.right", values) : say("task.wrong", values),
    again,
    onward,
  );
}

function gameOver(scene: Scene): Content {
  const { widget, match, status, settings, say } = scene;
  const steps = status.mistakes
    .filter(([, player]) => match.seat(player) === "human")
    .map(([step]) => step);
  const reviewable = settings.hints !== "off" && offers(scene, "review") && status.surveyed;
  const someone = match.seat("Alice") === "human" || match.seat("Bob") === "human";
  const summary =
    steps.length > 0 ? say("review.offer", { count: steps.length }) : say("review.clean");
  return note(
    "over",
    reviewable && someone ? summary : "",
    when(reviewable && steps.length, () =>
      button(scene, "button.review", () => widget.startReview(steps), { primary: true }),
    ),
    when(offers(scene, "restart"), () =>
      button(scene, "button.again", () => widget.owner.restart(), { primary: steps.length === 0 }),
    ),
  );
}

function swapOffer(scene: Scene): Content {
  const { widget, match, status, settings, say } = scene;
  const winner = status.verdict?.winner;
  const humanMoved =
    status.length > 1 || status.moves.some(({ player }) => match.seat(player) === "human");
  const hopeless =
    winner && match.seat(winner) === "solver" && match.seat(other(winner)) === "human";
  if (
    !hopeless ||
    humanMoved ||
    settings.hints === "off" ||
    widget.verdictHidden ||
    !offers(scene, "seats")
  )
    return nothing;
  const swap = (): void => {
    widget.owner.setAttribute("alice", settings.bob);
    widget.owner.setAttribute("bob", settings.alice);
    widget.owner.restart();
  };
  return note("offer", say("offer.swap", { winner }), button(scene, "button.swap", swap));
}

function game(scene: Scene): Content {
  const { widget, match, status, settings, say } = scene;
  if (widget.review) {
    const values = { fixed: widget.review.fixed.size, count: widget.review.steps.length };
    return note(
      "right",
      say("review.done", values),
      button(scene, "button.back", () => widget.endReview(), { primary: true }),
    );
  }
  if (status.result) return gameOver(scene);
  const waiting =
    match.seat(status.toMove) === "solver" &&
    !match.solverDue &&
    !status.running &&
    !settings.still;
  return html`${swapOffer(scene)}
    ${when(waiting, () =>
      note(
        "offer",
        say("offer.paused"),
        button(scene, "button.invite", () => match.invite()),
      ),
    )}`;
}

export function notes(scene: Scene): Content {
  const { widget, match, status, settings } = scene;
  const tells =
    settings.hints !== "off" && !widget.verdictHidden && !status.result && !status.running;
  return html`${when(tells && status.replyReason, () => note("reply", status.replyReason ?? ""))}
    <div class="live" aria-live="polite">${match.exercise === null ? game(scene) : exercise(scene)}${hint(scene)}</div>`;
}

export function reasonPanel({ match, status, settings, say }: Scene): Content {
  const wanted = match.shows("reason") || (match.answered && settings.hints !== "off");
  if (!wanted || status.result || status.running) return nothing;
  const thoughts = match.table.reason();
  // The last thought names the winning move, which an exercise is asking for.
  if (match.exercise !== null && !match.answered) thoughts.pop();
  return html`<div class="note" part="reason" data-kind="reason">
    ${thoughts.map((thought) => html`<p>${thought}</p>`)}
    ${when(!settings.still && !match.answered, () => html`<p class="preview">${status.preview ?? say("reason.preview")}</p>`)}
  </div>`;
}
