// Words the coach's reasons.
import { cardName } from "../cards/card.js";
import { suitName } from "../cards/suits.js";
import { loadStrings, t } from "../shell/i18n.js";

/** @import {Hint} from "../engine/protocol.js" */

/** @param {Hint} advice */
export async function hintText(advice) {
  await loadStrings("hints");
  return reasonText(advice);
}

/** For a screen that has loaded the "hints" strings. @param {Hint} advice */
export function reasonText(advice) {
  return `${t(`hints.${advice.reason}`, namesIn(advice))} ${chanceText(advice)}`.trim();
}

/** What a reason's sentence may name. @param {Hint} advice */
export function namesIn({ card, kept, suit, points }) {
  return {
    card: card && cardName(card),
    kept: kept && cardName(kept),
    suit: suitName(suit),
    points,
  };
}

/** How often a bid's contract would be made. @param {Hint} advice */
export function chanceText({ action, reason, tenths }) {
  if (tenths === null) return "";
  const often = t(`hints.often.${{ 0: "hardly", 10: "always" }[tenths] ?? "tenths"}`, { tenths });
  // The sentence before this one names another suit.
  if (reason === "pass_better_suit") return t("hints.chance.turned", { often });
  return t(`hints.chance.${action === "pass" ? "pass" : "take"}`, { often });
}
