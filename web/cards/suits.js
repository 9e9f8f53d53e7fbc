// Suit signs, drawn here because the font has none.
import { t } from "../shell/i18n.js";
import { html } from "../vendor/lit-html.js";
import { SIGNS } from "./shapes.js";

/** @param {string} suit */
export function suitName(suit) {
  return t(`common.suit.${suit}`);
}

/** A bare sign: it must sit on ivory. @param {string} suit @param {string} [paint] */
export function suitSign(suit, paint = "currentColor") {
  return html`<svg class="suit suit-${suit}" viewBox="-11 -11 22 22" aria-hidden="true"><path fill=${paint} d=${SIGNS[suit]} /></svg>`;
}

/** A sign on its own ivory disc, for any background. @param {string} suit */
export function suitDisc(suit) {
  return html`<span class="suit-disc" role="img" aria-label=${suitName(suit)}>${suitSign(suit)}</span>`;
}
