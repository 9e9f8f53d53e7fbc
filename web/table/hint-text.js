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
export function reasonText({ reason, card, kept, suit, points }) {
  const names = { card: card && cardName(card), kept: kept && cardName(kept) };
  return t(`hints.${reason}`, { ...names, suit: suitName(suit), points });
}
