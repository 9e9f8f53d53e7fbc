// A card's face and its name. Its size comes from the CSS property --card-width.
import { language, num, t } from "../shell/i18n.js";
import { settings } from "../shell/settings.js";
import { OWN_INDICES } from "../vendor/indices.js";
import { html, nothing, svg } from "../vendor/lit-html.js";
import { ink } from "./inks.js";
import { CROWN, INDICES, MEDALLION, pips, RAYS, sign } from "./shapes.js";
import { suitName } from "./suits.js";

/**
 * @typedef {object} Face
 * @property {string} card such as "JH"
 * @property {number} [points] printed on the card, unless they are zero
 * @property {boolean} [trump]
 * @property {boolean} [belote] half of the holder's belote
 * @property {unknown} [declared] it is in one of the holder's declarations
 * @property {unknown} [refusal] any reason why it cannot be played; it tints the paper
 */

const COURTS = "JQK";
/** Whose coat a suit wears in the deck of two colours. @type {Record<string, string>} */
const SAME_COLOUR = { S: "S", H: "H", D: "H", C: "S" };

/** Every redraw asks for every card again. @type {Map<string, unknown>} */
const prints = new Map();
/** Held, so that the browser keeps them ready. @type {HTMLImageElement[]} */
const readyCourts = [];

/** The index printed on a real card of the player's country. @param {string} rank */
export function rankIndex(rank) {
  return OWN_INDICES[language()][rank]?.letter ?? (rank === "T" ? "10" : rank);
}

/** "jack of hearts". @param {string} card */
export function cardName([rank, suit]) {
  return t("common.card", { rank: t(`common.rank.${rank}`), suit: suitName(suit) });
}

/** Only a picture: whatever holds it gives it a name. @param {Face} face */
export function cardFace({ card, points, trump, belote, declared, refusal }) {
  const [rank, suit] = card;
  const states = `${trump ? "is-trump" : ""} ${refusal ? "is-refused" : ""}`;
  return html`<span class="card suit-${suit} rank-${rank} ${states}" aria-hidden="true"><svg viewBox="0 0 100 144" preserveAspectRatio="none" fill=${ink(suit)}>
      <rect class="card-paper" width="100" height="144" />
      ${COURTS.includes(rank) ? court(card, trump) : nothing}
      ${print(card)}
      ${declared ? svg`<rect class="card-declared" width="6" height="144" />` : nothing}
      ${trump ? svg`<rect class="card-band" width="100" height="6" />` : nothing}
      ${belote ? svg`<path class="card-belote" stroke=${ink("S")} d=${CROWN} />` : nothing}
    </svg>${points ? html`<span class="card-points" data-print=${num(points)}></span>` : nothing}</span>`;
}

/** A card that stands alone, named for screen readers. @param {Face} face */
export function cardPicture(face) {
  return html`<span class="card-picture" role="img" aria-label=${cardName(face.card)}>${cardFace(face)}</span>`;
}

/** Loads the figures ahead, so that a court never lands on the table without its own. */
export function preloadCourts() {
  const cards = [...COURTS].flatMap((rank) => [..."SHDC"].map((suit) => rank + suit));
  for (const [place, card] of cards.entries()) {
    readyCourts[place] ??= new Image();
    readyCourts[place].src = figure(card);
  }
}

/** @param {string} card */
function figure([rank, suit]) {
  return `vendor/courts/${rank}${settings.fourColour ? suit : SAME_COLOUR[suit]}.svg`;
}

/** The figure is laid out far too large and scaled down, since forced dark mode recolours a small
 * image as an icon. @param {string} card @param {boolean} [trump] */
function court(card, trump) {
  return svg`<g class="card-court">
    <rect class="card-ground" x="36" y="10" width="59" height="140" rx="6" />
    ${trump && card[0] === "J" ? svg`<path class="card-rays" d=${RAYS} />` : nothing}
    <image href=${figure(card)} width="960" height="1520" transform="translate(22.5 20) scale(0.082)" />
  </g>`;
}

/** Whatever is printed in the suit's ink. @param {string} card */
function print(card) {
  const [rank, suit] = card;
  const key = rankIndex(rank) + card;
  if (!prints.has(key)) {
    const index = OWN_INDICES[language()][rank]?.outline ?? INDICES[rank];
    prints.set(
      key,
      svg`${COURTS.includes(rank) ? nothing : field(card)}
      <g class="card-index"><path d=${index} /><path class="card-sign" d=${sign(suit, 18, 53, 1.22)} /></g>`,
    );
  }
  return prints.get(key);
}

/** The pips in their frame, and the single one that a small card shows instead. @param {string} card */
function field(card) {
  return svg`<g class="card-field">
      <rect class="card-frame" x="36" y="10" width="59" height="128" rx="6" />
      ${card[0] === "A" ? svg`<path class="card-medallion" d=${MEDALLION} />` : nothing}
      <path class="card-pips" d=${pips(card)} />
    </g>
    <path class="card-lone-pip" d=${sign(card[1], 69, 112, 2.3)} />`;
}
