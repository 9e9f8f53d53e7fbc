// One of the player's own mistakes, on the real table, to be played again.
import { cardFace, cardName } from "../cards/card.js";
import { suitDisc, suitName } from "../cards/suits.js";
import { ask, propose } from "../engine/ask.js";
import { hasString, t } from "../shell/i18n.js";
import { icon, iconButton } from "../shell/icon.js";
import { announce } from "../shell/live.js";
import { back, go } from "../shell/router.js";
import { chanceText, reasonText } from "../table/hint-text.js";
import { mountTable, TABLE_STRINGS, TABLE_STYLES } from "../table/table.js";
import { button } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";
import { html, nothing } from "../vendor/lit-html.js";
import { inDays, today } from "./puzzle-entry.js";

/** @import {Frame, Hint, Puzzle, PuzzleOutcome} from "../engine/protocol.js" */
/** @import {Link, Request} from "../table/types.js" */

export const strings = [...TABLE_STRINGS, "hints", "progress"];
export const styles = [...TABLE_STYLES, "progress/puzzles"];

/** @param {HTMLElement} root */
export function open(root) {
  /** @type {Puzzle | null} */
  let puzzle = null;
  /** How far the deal has been watched again. */
  let shown = 0;

  /** @param {Request} request @returns {Promise<{frames: Frame[], data: any, accept?: () => Promise<boolean>}>} */
  async function send(request) {
    const stored = { today: today() };
    puzzle ??= (await ask({ type: "next_puzzle", ...stored })).data;
    if (!puzzle) return { frames: [], data: null, accept: leave };
    if (request.type === "scores") return { frames: [], data: [] };
    if (request.type === "look") return ask({ type: "puzzle_table", puzzle });
    if (request.type !== "act") {
      shown = request.type === "step" ? shown + 1 : 0;
      return ask({ type: "puzzle_table", puzzle, shown });
    }
    const [{ action }, { lost }] = [request, puzzle];
    const answer = { type: /** @type {const} */ ("answer_puzzle"), ...stored, puzzle, action };
    const { reply, accept: store } = await propose(answer, null);
    const accept = async () => {
      if (!(await store())) return false;
      openOutcome(reply.data, action, lost);
      return true;
    };
    return { ...reply, accept };
  }

  /** @param {Frame} frame */
  function question({ phase, table }) {
    if (phase !== "person" || !puzzle) return null;
    return t(`progress.puzzle.${table.trump ? "card" : "bid"}`, puzzle);
  }

  return mountTable(root, {
    link: {
      opening: { type: "look" },
      record: () => null,
      send: /** @type {Link["send"]} */ (send),
    },
    remark: question,
    onRest: (frame) => question(frame) && announce(question(frame) ?? ""),
    tool({ table, phase }, sendAtTable) {
      if (!table.trump || phase !== "person") return nothing;
      const watch = () => puzzle && sendAtTable({ type: "puzzle_table", puzzle });
      return iconButton("watch", t("progress.puzzle.watch"), icon("history"), watch);
    },
    finish: back,
  });
}

async function leave() {
  back();
  return true;
}

/** Closing it leaves the table to be looked at.
 * @param {PuzzleOutcome} outcome @param {string} action @param {number} lost */
async function openOutcome({ isRight, made, advice, days, hasNext }, action, lost) {
  const isAdvised = action === advice.action;
  const why = reasonFor(advice);
  const answer = await openDialog(
    t(isRight ? "progress.puzzle.right" : "progress.puzzle.wrong"),
    ({ close }) => html`<div class="puzzle-answer" data-right=${isRight}>
        ${picture(advice.action)}
        <p>
          <b>${t(`progress.puzzle.${isRight && !isAdvised ? "also" : "best"}`, { choice: nameOf(advice.action) })}</b>
          ${why ? html`<span>${why}</span>` : nothing}
        </p>
      </div>
      <p class="muted puzzle-after">
        ${t("progress.puzzle.then", { choice: nameOf(made), lost })}
        ${days === null ? t("progress.puzzle.solved") : t(`progress.puzzle.${isRight ? "once" : "again"}`, { when: inDays(days) })}
      </p>
      ${button("onward", nothing, t(hasNext ? "progress.puzzle.next" : "progress.puzzle.done"), () => close(true), "primary")}`,
  );
  if (answer !== true) return;
  if (hasNext) go("puzzle", {}, { replace: true });
  else back();
}

/** A stored reason may come from a release that had other words. @param {Hint} advice */
function reasonFor(advice) {
  const isWorded = advice.reason !== "judgement" && hasString(`hints.${advice.reason}`);
  return isWorded ? reasonText(advice) : chanceText(advice);
}

/** @param {string} action */
function nameOf(action) {
  if (action === "pass") return t("progress.choice.pass");
  return action.length > 1
    ? cardName(action)
    : t("progress.choice.take", { suit: suitName(action) });
}

/** @param {string} action */
function picture(action) {
  if (action === "pass") return nothing;
  return action.length > 1 ? cardFace({ card: action }) : suitDisc(action);
}
