// Moves, and the labels of a typed deal, in the player's words.
import { hasString, isolated, t } from "../shell/i18n.js";
import { cardName } from "./card.js";
import { suitName } from "./suits.js";

/** @param {string} part a seat, or another label */
export function partName(part) {
  return t(hasString(`sharing.seat.${part}`) ? `sharing.seat.${part}` : `sharing.part.${part}`);
}

/** What is neither a bid nor a card is quoted. @param {string} move */
export function moveName(move) {
  if (move === "pass") return t("common.choice.pass");
  if (hasString(`common.suit.${move}`)) return suitName(move);
  const isCard = hasString(`common.rank.${move[0]}`) && hasString(`common.suit.${move.slice(1)}`);
  return isCard ? cardName(move) : isolated(move);
}

/** A move as the coach names it: "pass", "take in hearts" or a card. @param {string} move */
export function choiceName(move) {
  return move.length === 1 ? t("common.choice.take", { suit: suitName(move) }) : moveName(move);
}
