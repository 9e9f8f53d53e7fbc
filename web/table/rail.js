// The memory aids under the hand: the order of trumps, and the cards that are gone.
import { cardName, rankIndex } from "../cards/card.js";
import { suitDisc } from "../cards/suits.js";
import { num, t } from "../shell/i18n.js";
import { settings } from "../shell/settings.js";
import { html, nothing } from "../vendor/lit-html.js";
import { showsAids } from "./aids.js";

/** @import {Frame, Table} from "../engine/protocol.js" */

/** A lesson needs the room, and never speaks of the cards that are gone. @param {Frame} frame */
export function rail({ table, lineup }) {
  return html`<div class="rail">
    ${showsAids(lineup) ? trumpOrder(table) : nothing}
    ${settings.goneCards && !lineup.needsAids ? goneCards(table) : nothing}
  </div>`;
}

/** @param {Table} table */
function trumpOrder({ order }) {
  return html`<div class="trump-order">
    <span>${t("table.trumpOrder")}</span>
    <dl>${order.map(({ rank, points }) => html`<div><dt>${rankIndex(rank)}</dt><dd class=${points ? "" : "unseen"}>${num(points)}</dd></div>`)}</dl>
  </div>`;
}

/** @param {Table} table */
function goneCards({ gone }) {
  const names = gone.flatMap(({ cards }) =>
    cards.filter(([, isGone]) => isGone).map(([card]) => cardName(card)),
  );
  return html`<div class="gone" role="img" aria-label=${t("table.gone", { cards: names.join(t("common.comma")) })}>
    ${gone.map(
      ({ suit, cards }) => html`<p>
        ${suitDisc(suit)}
        ${cards.map(([card, isGone]) => html`<b class=${isGone ? "is-gone" : ""}>${rankIndex(card[0])}</b>`)}
      </p>`,
    )}
  </div>`;
}
