// The strip above the hand: bids on a person's turn, and the memory aids during play.
import { cardName, rankIndex } from "../cards/card.js";
import { suitDisc, suitName } from "../cards/suits.js";
import { num, t } from "../i18n.js";
import { settings } from "../settings.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import {Frame, Table} from "./types.js" */
/** @typedef {(action: string, click: MouseEvent) => void} OnBid */

/** @param {Frame} frame @param {string | null} advised @param {OnBid} onBid */
export function dock({ table, hand }, advised, onBid) {
  if (hand?.bids.length) return html`<div class="dock">${bids(hand.bids, advised, onBid)}</div>`;
  if (table.trump && settings.goneCards) return html`<div class="dock">${goneCards(table)}</div>`;
  return html`<div class="dock">${settings.aids ? trumpOrder(table) : nothing}</div>`;
}

/** @param {string[]} offered @param {string | null} advised @param {OnBid} onBid */
function bids([pass, ...suits], advised, onBid) {
  /** @param {string} bid @param {string} kind @param {unknown} label */
  const button = (bid, kind, label) => html`<button type="button" data-bid=${bid}
    class="button ${kind} ${bid === advised ? "is-advised" : ""}"
    aria-label=${bid === pass ? t("table.pass") : t("table.take", { suit: suitName(bid) })}
    @click=${(/** @type {MouseEvent} */ click) => onBid(bid, click)}>${label}</button>`;
  /** @param {string} suit */
  const take = (suit) => (suits.length > 1 ? "" : t("table.take", { suit: suitName(suit) }));
  return html`<div class="bids">
    ${button(pass, "", t("table.pass"))}
    ${suits.map((suit) => button(suit, "primary", html`${suitDisc(suit)}${take(suit)}`))}
  </div>`;
}

/** @param {Table} table */
function trumpOrder({ order }) {
  return html`<div class="trump-order">
    <span>${t("table.trumpOrder")}</span>
    <dl>${order.map(({ rank, points }) => html`<div><dt>${rankIndex(rank)}</dt><dd>${num(points)}</dd></div>`)}</dl>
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
        ${cards.map(([card, isGone]) => (isGone ? html`<s>${rankIndex(card[0])}</s>` : html`<b>${rankIndex(card[0])}</b>`))}
      </p>`,
    )}
  </div>`;
}
