// Words the coach's reasons.
import { cardName } from "../cards/card.js";
import { suitName } from "../cards/suits.js";
import { loadStrings, t } from "../i18n.js";

/**
 * @typedef {object} Advice
 * @property {string} action
 * @property {string} reason
 * @property {string | null} card
 * @property {string | null} kept
 * @property {string} suit
 * @property {number | null} points
 */

/** @param {Advice} advice */
export async function hintText(advice) {
  await loadStrings("hints");
  return reasonText(advice);
}

/** For a screen that has loaded the "hints" strings. @param {Advice} advice */
export function reasonText({ reason, card, kept, suit, points }) {
  const names = { card: card && cardName(card), kept: kept && cardName(kept) };
  return t(`hints.${reason}`, { ...names, suit: suitName(suit), points });
}
