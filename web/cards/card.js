// A card's face and its name. Its size comes from the CSS property --card-width.
import { num, t } from "../shell/i18n.js";
import { html, nothing } from "../vendor/lit-html.js";
import { ink } from "./inks.js";
import { suitName, suitSign } from "./suits.js";

/**
 * @typedef {object} Face
 * @property {string} card such as "JH"
 * @property {number} [points] shown on the card when given
 * @property {boolean} [trump]
 * @property {boolean} [belote] half of the holder's belote
 */

const RANKS_WITH_A_FIGURE = "JQK";

/** The index printed on a real card. @param {string} rank */
export function rankIndex(rank) {
  return rank === "T" ? "10" : rank;
}

/** "jack of hearts". @param {string} card */
export function cardName([rank, suit]) {
  return t("common.card", { rank: t(`common.rank.${rank}`), suit: suitName(suit) });
}

/** Only a picture: whatever holds it gives it a name. @param {Face} face */
export function cardFace({ card, points, trump, belote }) {
  const [rank, suit] = card;
  const art = RANKS_WITH_A_FIGURE.includes(rank)
    ? html`<img class="card-figure" src="vendor/courts/${card}.svg" alt="" draggable="false" />`
    : html`<span class="card-pip">${suitSign(suit, ink(suit))}</span>`;
  return html`<span class="card suit-${suit} rank-${rank} ${trump ? "is-trump" : ""}" aria-hidden="true">
    <svg class="card-paper"><rect width="100%" height="100%" /></svg>
    ${art}
    <span class="card-index"><b data-print=${rankIndex(rank)}></b>${suitSign(suit, ink(suit))}</span>
    ${points === undefined ? nothing : html`<span class="card-points" data-print=${num(points)}></span>`}
    ${belote ? html`<span class="card-belote"></span>` : nothing}
  </span>`;
}

/** A card that stands alone, named for screen readers. @param {Face} face */
export function cardPicture(face) {
  return html`<span class="card-picture" role="img" aria-label=${cardName(face.card)}>${cardFace(face)}</span>`;
}
