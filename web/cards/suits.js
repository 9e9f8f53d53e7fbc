// Suit signs, drawn here because the font has none.
import { t } from "../shell/i18n.js";
import { html } from "../vendor/lit-html.js";

/** @type {Record<string, string>} */
const OUTLINES = {
  S: "M50 3C30 26 6 40 6 59c0 12 9 20 20 20 8 0 15-4 19-10-1 11-5 20-13 27h36c-8-7-12-16-13-27 4 6 11 10 19 10 11 0 20-8 20-20C94 40 70 26 50 3z",
  H: "M50 94C22 68 4 52 4 32 4 17 15 8 28 8c10 0 18 6 22 15C54 14 62 8 72 8c13 0 24 9 24 24 0 20-18 36-46 62z",
  D: "M50 1c11 18 25 35 41 49-16 14-30 31-41 49C39 81 25 64 9 50 25 36 39 19 50 1z",
  C: "M50 3a21 21 0 0 0-14 36.6A21.5 21.5 0 1 0 45 68c-1 12-5 21-13 28h36c-8-7-12-16-13-28a21.5 21.5 0 1 0 9-28.4A21 21 0 0 0 50 3z",
};

/** @param {string} suit */
export function suitName(suit) {
  return t(`common.suit.${suit}`);
}

/** A bare sign: it must sit on ivory. @param {string} suit @param {string} [paint] */
export function suitSign(suit, paint = "currentColor") {
  return html`<svg class="suit suit-${suit}" viewBox="0 0 100 100" aria-hidden="true"><path fill=${paint} d=${OUTLINES[suit]} /></svg>`;
}

/** A sign on its own ivory disc, for any background. @param {string} suit */
export function suitDisc(suit) {
  return html`<span class="suit-disc" role="img" aria-label=${suitName(suit)}>${suitSign(suit)}</span>`;
}
