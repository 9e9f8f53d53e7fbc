// The guide's picture of the cards' order and points, for people counting real cards.
import { orderFigure } from "../guide/figures.js";
import { generated } from "../guide/generated.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { button } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";
import { toastError } from "../ui/errors.js";
import { html } from "../vendor/lit-html.js";

/** A bare one has only its picture, where there is no room for its words. */
export function cardOrderButton({ isBare = false } = {}) {
  const label = html`<span class=${isBare ? "unseen" : ""}>${t("pad.order")}</span>`;
  return button("card-order", icon("layers"), label, () => show().catch(toastError));
}

async function show() {
  const { orders } = await generated("guide");
  // A double tap asks twice.
  if (document.querySelector("dialog[open]")) return;
  const figures = Object.entries(orders).map(
    ([name, faces]) => html`<h3>${t(`guide.cards.${name}.title`)}</h3>${orderFigure(faces)}`,
  );
  openDialog(t("pad.order"), () => html`${figures}<p class="muted">${t("pad.order.note")}</p>`);
}
