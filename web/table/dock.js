// What stands above the hand: the prompt or the bids, between undo and the hint.
import { suitDisc, suitName } from "../cards/suits.js";
import { say, t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { html, nothing } from "../vendor/lit-html.js";
import { callView } from "./moments.js";
import { tipText } from "./tips.js";
import { promptPhrase } from "./words.js";

/** @import {Frame, Tip} from "../engine/protocol.js" */
/** @import {Controls} from "./types.js" */

/** @param {Frame} frame @param {Controls} controls */
export function dock(frame, controls) {
  const { may, hand } = frame;
  const claim = html`<button type="button" class="button primary claim" data-action="claim"
    @click=${controls.onClaim}>${t("table.claim")}</button>`;
  return html`<div class="dock">
    ${may.undo === null ? controls.game.tool?.(frame, controls.send, controls.source.record()) : tool("undo", icon("undo-2"), may.undo, controls.onUndo)}
    ${frame.lineup.alone === null ? tool("cover", icon("eye-off"), true, controls.onCover) : nothing}
    ${hand?.bids.length ? bids(hand.bids, controls) : may.claim ? claim : nothing}
    ${may.hint === null ? nothing : tool("hint", icon("lightbulb"), may.hint, controls.onHint)}
  </div>`;
}

/** @param {string} action @param {unknown} picture @param {boolean} isOffered
 * @param {(click: MouseEvent) => void} onClick */
function tool(action, picture, isOffered, onClick) {
  return html`<button type="button" class="icon-button" data-action=${action} ?disabled=${!isOffered}
    aria-label=${t(`table.${action}`)} title=${t(`table.${action}`)} @click=${onClick}>${picture}</button>`;
}

/** @param {Frame} frame @param {Controls} controls */
export function promptLine(frame, controls) {
  const remark = controls.remark ?? controls.game.prompt?.(frame);
  const { phase, prompt } = frame;
  if (controls.tips.shown && !remark) return tipLine(frame, controls.tips.shown);
  const phrase = phase === "cover" ? null : promptPhrase(frame);
  const words = remark ?? (phrase && say(...phrase));
  const kind = remark ? "is-remark" : phase === "person" || phase === "redeal" ? "is-own" : "";
  return html`<p class="prompt ${kind}" data-prompt=${prompt?.code ?? nothing}>
    ${callView(frame) ?? (words ? html`<span>${words}</span>` : nothing)}
  </p>`;
}

/** A tip shares the prompt's own room, which covers no card and takes no tap.
 * @param {Frame} frame @param {Tip} tip */
function tipLine(frame, tip) {
  const phrase = promptPhrase(frame, { isShort: true });
  return html`<p class="prompt is-remark" data-prompt=${frame.prompt?.code ?? nothing}>
    <span class="prompt-tip"><b>${phrase && say(...phrase)}</b> <span data-tip=${tip.rule}>${tipText(tip)}</span></span>
  </p>`;
}

/** Every bid looks alike, so that none is the one that a beginner is meant to press.
 * @param {readonly string[]} offered @param {Controls} controls */
function bids([pass, ...suits], { lifted: advised, onBid }) {
  /** @param {string} bid @param {unknown} label */
  const button = (bid, label) => html`<button type="button" data-bid=${bid}
    class=${bid === advised ? "is-advised" : ""}
    aria-label=${bid === pass ? t("table.pass") : t("table.take", { suit: suitName(bid) })}
    @click=${(/** @type {MouseEvent} */ click) => onBid(bid, click)}>${label}</button>`;
  /** @param {string} suit */
  const take = (suit) => (suits.length > 1 ? "" : t("table.take", { suit: suitName(suit) }));
  return html`<div class="bids" tabindex="-1" role="group" aria-label=${t("table.bidding")}>
    ${button(pass, t("table.pass"))}
    ${suits.map((suit) => button(suit, html`${suitDisc(suit)}${take(suit)}`))}
  </div>`;
}
