// A picture for each way to play, on a sheet of 156 by 180 units.

import { cardFace } from "../cards/card.js";
import { num, t } from "../shell/i18n.js";
import { portrait } from "../ui/portrait.js";
import { html } from "../vendor/lit-html.js";

const PAD_SCORES = [92, 70, 41, 121, 133, 191];

export const PICTURES = {
  onePhone: () => html`<svg class="way-lines" viewBox="-78 -90 156 180">
      <path d="M14 62Q0 66-14 62M8 58.6 14 62 9.6 67.6M-14-62Q0-66 14-62M-8-58.6-14-62-9.6-67.6" />
      <path d="M-54-16Q-60 0-54 16M-51 10-54 16-60 12M54 16Q60 0 54-16M51-10 54-16 60-12" />
    </svg>
    ${placed(53, 44, -6, html`<div class="way-phone is-passed"></div>`)}
    ${placed(10, 16, 0, face("manijeh", "ours"))} ${placed(106, 16, 0, face("bijan", "theirs"))}
    ${placed(10, 124, 0, face("zal", "theirs"))} ${placed(106, 124, 0, face("rudabeh", "ours"))}`,

  ownPhones: () => html`<svg class="way-lines" viewBox="0 0 156 180">
      <path d="M54 30Q78 10 102 30M63 40Q78 28 93 40M78 48h0" />
    </svg>
    ${placed(12, 58, -8, phone(face("tahmineh", "ours"), "AS", "9D"))}
    ${placed(86, 58, 8, phone(face("sohrab", "theirs"), "AH", "7C"))}`,

  realCards: () => html`${placed(10, 22, -12, cardFace({ card: "QD" }))}
    ${placed(36, 16, 4, cardFace({ card: "KS" }))} ${placed(66, 72, 5, scorePad())}
    <svg class="way-tea" viewBox="-8 -116 156 180">
      <ellipse cx="26" cy="47" rx="23" ry="6" fill="#fff9ec" />
      <path d="M13 6c0 10 5 14 5 20s-4 8-3 14q1 7 11 7t11-7c1-6-3-8-3-14s5-10 5-20z" fill="#e9f1f5" />
      <path d="M15.4 15c1.6 4 4 7 4 11 0 6-3.8 9-3 14q1 5 9.6 5t9.6-5c.8-5-3-8-3-14 0-4 2.4-7 4-11z" fill="#c4561c" stroke="none" />
      <path d="M13 5h26v4H13z" fill="#f2b84b" />
    </svg>`,
};

/** @param {number} x @param {number} y @param {number} degrees @param {unknown} thing */
function placed(x, y, degrees, thing) {
  return html`<div class="way-thing" .style=${`--x:${x};--y:${y};rotate:${degrees}deg`}>${thing}</div>`;
}

/** @param {string} id @param {string} team */
function face(id, team) {
  return html`<div class=${team}>${portrait(id)}</div>`;
}

/** @param {unknown} owner @param {string} first @param {string} second */
function phone(owner, first, second) {
  return html`<div class="way-phone">
    ${placed(8, 10, 0, owner)} ${placed(2, 60, 0, cardFace({ card: first }))}
    ${placed(17, 60, 0, cardFace({ card: second }))}
  </div>`;
}

function scorePad() {
  return html`<div class="way-pad">
    <b>${t("common.us")}</b><b>${t("common.them")}</b>
    ${PAD_SCORES.map((score) => html`<span>${num(score)}</span>`)}
  </div>`;
}
