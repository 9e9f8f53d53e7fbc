// Stands where the hand would be while the phone goes from one person to the next.
import { cardPicture } from "../cards/card.js";
import { say, t } from "../i18n.js";
import { icon } from "../ui/icon.js";
import { playerName, seatClass } from "../ui/players.js";
import { html } from "../vendor/lit-html.js";

/** @import {Frame} from "./types.js" */

/** @param {Frame} frame @param {(click: MouseEvent) => void} onLift */
export function cover(frame, onLift) {
  const { company, bottom, next } = frame;
  if (next !== "cover") return html`<div class="cover"><div class="cover-rest"></div></div>`;
  return html`<div class="cover ${seatClass(company, bottom)}" data-cover>
    <div class="cover-news">${missed(frame)}</div>
    <button type="button" class="cover-lift" data-action="continue" @click=${onLift}>
      <b>${say("table.turnOf", { name: playerName(company, bottom) })}</b>
      <span>${icon("eye")}${t("table.lift")}</span>
    </button>
  </div>`;
}

/** Everyone plays once a trick, so the last trick and the open one are all that a person missed.
 * @param {Frame} frame */
function missed({ table, company }) {
  const winning = table.lastTrick.find((play) => play.winning);
  if (winning) {
    const cards = table.lastTrick.map(({ card, trump }) => cardPicture({ card, trump }));
    const name = playerName(company, winning.seat);
    return html`<p>${say("table.lastTrickTo", { name })}</p><div>${cards}</div>`;
  }
  if (table.taker === null) return html`<p>${t("table.handOver")}</p>`;
  const name = playerName(company, table.taker);
  return html`<p>${say("table.gotTurned", { name })}</p><div>${cardPicture({ card: table.turned.card })}</div>`;
}
