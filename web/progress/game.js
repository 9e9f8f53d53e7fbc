// One of the player's own mistakes, on the real table, to be played again.
import { cardFace } from "../cards/card.js";
import { choiceName } from "../cards/notation.js";
import { suitDisc } from "../cards/suits.js";
import { ask } from "../engine/ask.js";
import { hasString, t } from "../shell/i18n.js";
import { icon, iconButton } from "../shell/icon.js";
import { announce } from "../shell/live.js";
import { back, isInFront } from "../shell/router.js";
import { chanceText, reasonText } from "../table/hint-text.js";
import { button } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";
import { html, nothing } from "../vendor/lit-html.js";
import { inDays, startPuzzle } from "./puzzle-entry.js";

/** @import {Frame, Hint, PuzzleFrame} from "../engine/protocol.js" */

export const strings = ["hints", "progress"];
export const styles = ["progress/puzzles"];

/** @param {Frame} frame */
const puzzleIn = (frame) => /** @type {PuzzleFrame} */ (frame).puzzle;

/** @returns {import("../table/types.js").Game} */
export function game() {
  return {
    prompt: question,
    onRest(frame, record) {
      if (puzzleIn(frame)?.isAnswered) openOutcome(record);
      else if (frame.phase === "person") announce(question(frame) ?? "");
    },
    tool(frame, send, record) {
      if (puzzleIn(frame)?.isAnswered)
        return iconButton("answer", t("progress.puzzle.answer"), icon("lightbulb"), () =>
          openOutcome(record),
        );
      if (!frame.table.trump || frame.phase !== "person") return nothing;
      const watch = () => send({ type: "watch_puzzle" });
      return iconButton("watch", t("progress.puzzle.watch"), icon("history"), watch);
    },
    onRefusal({ code }) {
      if (code === "no_puzzle") back();
      return code === "no_puzzle";
    },
  };
}

/** @param {Frame} frame */
function question(frame) {
  const puzzle = puzzleIn(frame);
  if (puzzle?.isAnswered) return t("progress.puzzle.answered");
  if (frame.phase !== "person") return null;
  return t(`progress.puzzle.${frame.table.trump ? "card" : "bid"}`, puzzle);
}

/** Closing it leaves the table to be looked at. @param {string | null} record */
async function openOutcome(record) {
  const { data } = await ask({ type: "puzzle_outcome" }, record);
  if (!isInFront("table")) return;
  const { isRight, answer: action, lost, made, advice, days, hasNext } = data;
  const isAdvised = action === advice.action;
  const why = reasonFor(advice);
  const answer = await openDialog(
    t(isRight ? "progress.puzzle.right" : "progress.puzzle.wrong"),
    ({ close }) => html`<div class="puzzle-answer" data-right=${isRight}>
        ${picture(advice.action)}
        <p>
          <b>${t(`progress.puzzle.${isRight && !isAdvised ? "also" : "best"}`, { choice: choiceName(advice.action) })}</b>
          ${why ? html`<span>${why}</span>` : nothing}
        </p>
      </div>
      <p class="muted puzzle-after">
        ${t("progress.puzzle.then", { choice: choiceName(made), lost })}
        ${days === null ? t("progress.puzzle.solved") : t(`progress.puzzle.${isRight ? "once" : "again"}`, { when: inDays(days) })}
      </p>
      ${button("onward", nothing, t(hasNext ? "progress.puzzle.next" : "progress.puzzle.done"), () => close(true), "primary")}`,
  );
  if (answer !== true) return;
  if (hasNext) startPuzzle({ replace: true });
  else back();
}

/** A stored reason may come from a release that had other words. @param {Hint} advice */
function reasonFor(advice) {
  const isWorded = advice.reason !== "judgement" && hasString(`hints.${advice.reason}`);
  return isWorded ? reasonText(advice) : chanceText(advice);
}

/** @param {string} action */
function picture(action) {
  if (action === "pass") return nothing;
  return action.length > 1 ? cardFace({ card: action }) : suitDisc(action);
}
