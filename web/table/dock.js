// The strip above the hand: bids or the memory aids, between undo and the hint.
import { cardName, rankIndex } from "../cards/card.js";
import { suitDisc, suitName } from "../cards/suits.js";
import { num, t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { settings } from "../shell/settings.js";
import { html, nothing } from "../vendor/lit-html.js";
import { showsAids } from "./aids.js";
import { claimButton } from "./claim.js";

/** @import {Frame, Table} from "../engine/protocol.js" */
/** @import {Controls} from "./types.js" */
/** @typedef {Controls["onBid"]} OnBid */

/** @param {Frame} frame @param {Controls} controls */
export function dock(frame, controls) {
  const { may } = frame;
  /** @param {string} action @param {unknown} picture @param {boolean} isOffered
   * @param {(click: MouseEvent) => void} onClick */
  const tool = (
    action,
    picture,
    isOffered,
    onClick,
  ) => html`<button type="button" class="icon-button"
    data-action=${action} aria-label=${t(`table.${action}`)} title=${t(`table.${action}`)}
    ?disabled=${!isOffered} @click=${onClick}>${picture}</button>`;
  return html`<div class="dock">
    ${may.undo === null ? nothing : tool("undo", icon("undo-2"), may.undo, controls.onUndo)}
    ${frame.lineup.alone === null ? tool("cover", icon("eye-off"), true, controls.onCover) : nothing}
    <div class="dock-middle">${claimButton(frame, controls) ?? middle(frame, controls)}</div>
    ${may.hint === null ? nothing : tool("hint", icon("lightbulb"), may.hint, controls.onHint)}
  </div>`;
}

/** @param {Frame} frame @param {Controls} controls */
function middle({ table, hand }, { lifted, onBid }) {
  if (hand?.bids.length) return bids(hand.bids, lifted, onBid);
  if (table.trump && settings.goneCards) return goneCards(table);
  return showsAids() ? trumpOrder(table) : nothing;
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
  return html`<div class="bids" tabindex="-1" role="group" aria-label=${t("table.bidding")}>
    ${button(pass, "", t("table.pass"))}
    ${suits.map((suit) => button(suit, "primary", html`${suitDisc(suit)}${take(suit)}`))}
  </div>`;
}

/** @param {Table} table */
function trumpOrder({ order, trump }) {
  return html`<div class="trump-order">
    <span class="unseen">${t("table.trumpOrder")}</span>${trump ? suitDisc(trump) : nothing}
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
