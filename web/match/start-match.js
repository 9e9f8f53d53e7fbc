import { summaryOf } from "../engine/summaries.js";
import { t } from "../shell/i18n.js";
import { go, prepare } from "../shell/router.js";
import { friendsTable } from "./friends-table.js";

/**
 * @typedef {object} MatchChoice The match to start: `setup`, a `stage`, or quick play's.
 * @property {import("../engine/protocol.js").Setup} [setup]
 * @property {boolean} [remember] keeps `setup` for the next match, once this one has begun
 * @property {number} [stage] of the ladder
 * @property {boolean} [isQuick]
 */

/** The id of the match that the player has just agreed to lose. Not in the browser's history,
 * where Forward would find it again. @type {string | null} */
let abandoned = null;
let isStarting = false;

/** Opens the table with a new match, asking first if one is unfinished or friends are waiting.
 * @param {MatchChoice} choice */
export async function startMatch(choice, { replace = false } = {}) {
  // While the table is on its way, a later tap takes the place of an earlier one.
  if (!(await prepare("table", choice)) || isStarting) return;
  isStarting = true;
  try {
    // If the summary is out of date, the engine refuses to start, and the table asks instead.
    const saved = summaryOf("match");
    const unfinished = saved?.id && !saved.finished ? saved.id : null;
    const warnings = [unfinished && t("common.abandon.question"), friendsTable()?.warning()];
    const question = warnings.filter(Boolean).join(" ");
    if (question && !(await confirmAbandoning(question))) return;
    abandoned = unfinished;
    await friendsTable()?.leave("other_match");
  } finally {
    isStarting = false;
  }
  await go("table", choice, { replace });
  abandoned = null;
}

/** The id of the match that the player agreed to lose, while `startMatch` opens the table. */
export function abandonedSave() {
  return abandoned;
}

export async function confirmAbandoning(question = t("common.abandon.question")) {
  const { confirmDialog } = await import("../ui/dialog.js");
  return confirmDialog(t("common.abandon.title"), question, t("common.abandon.yes"));
}
