// The four seats and the trick between them. It is never mirrored for Persian.
import { cardFace, cardName } from "../cards/card.js";
import { num, t } from "../shell/i18n.js";
import { settings } from "../shell/settings.js";
import { avatar, playerName, seatClass } from "../ui/players.js";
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

/** A face without its value when the aids are off. @template {Face} F @param {F} face */
export function aided(face) {
  return showsAids() ? face : { ...face, points: undefined };
}

/** @param {Frame} frame */
export function seats(frame) {
  const sided = frame.table.seats.map((_, number) => ({
    number,
    side: sideOf(number, frame.viewer),
  }));
  return repeat(
    sided,
    ({ number, side }) => `${number}${side}`,
    ({ number, side }) => seat(frame, number, side),
  );
}

/** @param {Frame} frame */
export function centre(frame) {
  const { table, viewer, event } = frame;
  if (!table.trump) {
    return html`<div class="trick is-bidding">
      <div class="turned" role="img" data-motion=${table.turned.card}
        aria-label=${t("table.turned", { card: cardName(table.turned.card) })}>
        ${cardFace(aided(table.turned))}
      </div>
      <p class="round">${t(`table.round.${table.round}`)}</p>
    </div>`;
  }
  const awaited = table.toAct === null ? null : sideOf(table.toAct, viewer);
  return html`<div class="trick" role="group" aria-label=${t("table.trick")}>
    ${awaited ? html`<div class="place is-awaited ${awaited}"></div>` : nothing}
    ${playedCards(frame, table.trick, { moving: true })}
    ${
      event.type === "won" && showsAids()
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
      return html`<div class="place ${sideOf(play.seat, viewer)} ${play.winning ? "is-winning" : ""}"
        role="img" aria-label=${t(play.winning ? "table.winningPlay" : "table.said.played", words)}
        data-played=${moving ? play.card : nothing} data-motion=${moving ? play.card : nothing}>
        ${cardFace(aided(play))}${moving ? nothing : html`<bdi class="played-by">${words.name}</bdi>`}
      </div>`;
    },
  );
}

/** @param {Frame} frame @param {number} number @param {string} side */
function seat({ table, lineup }, number, side) {
  const { cards, passes, calls } = table.seats[number];
  const backs = Array.from({ length: side === "south" ? 0 : cards }, (_, place) => place);
  return html`<div class="seat ${side} ${seatClass(lineup, number)} ${table.toAct === number ? "is-to-act" : ""}"
    data-seat=${number}>
    <div class="seat-star">
      <div class="fan">
        ${backs.map((place) => html`<i .style=${`--turn: ${place - (cards - 1) / 2}`}><i data-motion="back-${number}-${place}" data-place=${place}></i></i>`)}
      </div>
      ${avatar(lineup.players, number)}
    </div>
    <bdi class="seat-name">${playerName(lineup, number)}</bdi>
    <div class="badges">
      ${table.taker === number ? badge("taker", t("table.taker")) : nothing}
      ${calls ? badge(`call call-${calls}`, t(`table.call.${calls}`)) : nothing}
      ${passes ? badge(passes === table.round ? "pass" : "pass is-old", t(`table.passes.${passes}`)) : nothing}
      ${table.dealer === number ? badge("dealer", t("table.dealer")) : nothing}
    </div>
  </div>`;
}

/** @param {string} kind @param {string} text */
function badge(kind, text) {
  return html`<span class="badge ${kind}">${text}</span>`;
}
