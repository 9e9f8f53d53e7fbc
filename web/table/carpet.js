// The middle of the carpet: the turned card, then the trick. It is never mirrored for Persian.
import { cardFace, cardName } from "../cards/card.js";
import { num, t } from "../shell/i18n.js";
import { settings } from "../shell/settings.js";
import { playerName, seatClass } from "../ui/players.js";
import { html, nothing } from "../vendor/lit-html.js";
import { repeat } from "../vendor/repeat.js";
import { showsAids } from "./aids.js";

/** @import {Face, Frame, TrickCard} from "../engine/protocol.js" */

/** Where a seat is drawn. @param {number} seat @param {number} viewer */
export function sideOf(seat, viewer) {
  const sides = settings.clockwise
    ? ["south", "west", "north", "east"]
    : ["south", "east", "north", "west"];
  return sides[(seat - viewer + sides.length) % sides.length];
}

/** A face without its value when the aids are off. @template {Face} F @param {F} face
 * @param {Frame["lineup"]} lineup */
export function aided(face, lineup) {
  return showsAids(lineup) ? face : { ...face, points: undefined };
}

/** @param {Frame} frame */
export function centre(frame, { namesTheRound = true } = {}) {
  const { table, viewer, event } = frame;
  if (!table.trump) {
    return html`<div class="trick is-bidding">
      <div class="turned" role="img" data-motion=${table.turned.card}
        aria-label=${t("table.turned", { card: cardName(table.turned.card) })}>
        ${cardFace(aided(table.turned, frame.lineup))}
      </div>
      ${namesTheRound ? html`<p class="round">${t(`table.round.${table.round}`)}</p>` : nothing}
    </div>`;
  }
  const awaited =
    table.toAct === null || frame.highlight?.headline || "shows" in event
      ? null
      : sideOf(table.toAct, viewer);
  return html`<div class="trick" role="group" aria-label=${t("table.trick")}>
    ${awaited ? html`<div class="place is-awaited ${awaited}"></div>` : nothing}
    ${playedCards(frame, table.trick, { moving: true })}
    ${
      event.type === "won" && showsAids(frame.lineup)
        ? html`<b class="gain ${seatClass(frame.lineup, event.seat)}" aria-hidden="true">+${num(event.points)}</b>`
        : nothing
    }
  </div>`;
}

/** @param {Frame} frame @param {TrickCard[]} plays */
export function playedCards({ lineup, viewer }, plays, { moving = false } = {}) {
  return repeat(
    plays,
    (play) => play.card,
    (play) => {
      const words = { name: playerName(lineup, play.seat), card: cardName(play.card) };
      return html`<div class="place ${sideOf(play.seat, viewer)} ${seatClass(lineup, play.seat)} ${play.winning ? "is-winning" : ""}"
        role="img" aria-label=${t(play.winning ? "table.winningPlay" : "table.said.played", words)}
        data-played=${moving ? play.card : nothing} data-motion=${moving ? play.card : nothing}>
        ${cardFace(aided(play, lineup))}${moving ? nothing : html`<bdi class="played-by">${words.name}</bdi>`}
      </div>`;
    },
  );
}
