// What the pad's screens share.
import { orderFigure } from "../guide/figures.js";
import { generated } from "../guide/generated.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { button } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";
import { playerName } from "../ui/players.js";
import { html } from "../vendor/lit-html.js";

/** @import {Seating} from "../engine/protocol.js" */

export const PAD_STRINGS = ["pad", "sheet", "history", "guide"];
export const PAD_STYLES = ["ui/fields", "guide/guide-figures", "pad/pad"];

/** A name to a line, as half a phone is too narrow for a pair.
 * @param {Seating} seating @param {number} team */
export function teamNames(seating, team) {
  return html`<span class="pad-names">
    ${seating.teams[team].map((seat) => html`<bdi>${playerName(seating, seat)}</bdi> `)}
  </span>`;
}

export function cardOrderButton() {
  return button("card-order", icon("layers"), t("pad.order"), showCardOrder);
}

let isShowingOrder = false;

async function showCardOrder() {
  if (isShowingOrder) return;
  isShowingOrder = true;
  try {
    const { orders } = await generated("guide");
    const figures = Object.entries(orders).map(
      ([name, faces]) => html`<h3>${t(`guide.cards.${name}.title`)}</h3>${orderFigure(faces)}`,
    );
    await openDialog(
      t("pad.order"),
      () => html`${figures}<p class="muted">${t("pad.order.note")}</p>`,
    );
  } finally {
    isShowingOrder = false;
  }
}
