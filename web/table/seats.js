// The four players: each one's portrait, name, badges and the backs of their cards.
import { t } from "../shell/i18n.js";
import { playerName, seatClass } from "../ui/players.js";
import { portrait } from "../ui/portrait.js";
import { html, nothing } from "../vendor/lit-html.js";
import { repeat } from "../vendor/repeat.js";
import { sideOf } from "./carpet.js";
import { announcedBy, kindNames } from "./declarations.js";
import { speechAt } from "./speech.js";

/** @import {Frame} from "../engine/protocol.js" */

const LEVELS = ["beginner", "club", "expert"];

/** The three seats on the carpet, each with a place for its words. @param {Frame} frame */
export function otherSeats(frame) {
  const others = [...frame.table.seats.keys()].filter((number) => number !== frame.viewer);
  return repeat(
    others,
    (number) => sideOf(number, frame.viewer),
    (number) => html`${seat(frame, number)}
      <div class="speech-place by-${sideOf(number, frame.viewer)}">${speechAt(frame, number)}</div>`,
  );
}

/** @param {Frame} frame @param {number} number */
export function seat(frame, number) {
  const { table, lineup, viewer } = frame;
  const name = playerName(lineup, number);
  return html`<div class="seat ${sideOf(number, viewer)} ${seatClass(lineup, number)} ${table.toAct === number ? "is-to-act" : ""} ${"shows" in frame.event ? "is-making-way" : ""}"
    data-seat=${number}>
    <div class="seat-star">
      ${number === viewer ? nothing : fan(number, table.seats[number].cards)}
      ${face(frame, number)} ${stars(lineup.players[number].bot)}
    </div>
    <div class="seat-plate"><bdi class="seat-name" title=${name}>${name}</bdi></div>
    ${badges(frame, number)}
  </div>`;
}

/** @param {Frame} frame @param {number} number */
export function face({ lineup, moods }, number) {
  return portrait(lineup.players[number].portrait, moods[number]);
}

/** @param {Frame} frame @param {number} number */
export function badges({ table }, number) {
  const { passes, calls } = table.seats[number];
  const kinds = kindNames(announcedBy(table, number));
  // The deal only decides who bids and leads first.
  const isDealer = table.dealer === number && !table.lastTrick.length && !kinds.length;
  return html`<div class="badges">
    ${table.taker === number ? badge("taker", t("table.taker")) : nothing}
    ${calls ? badge(`call call-${calls}`, t(`table.call.${calls}`)) : nothing}
    ${kinds.map((kind) => badge("call call-1 is-kind", kind))}
    ${isDealer ? badge("dealer", t("table.dealer")) : nothing}
    ${passes ? badge(passes === table.round ? "pass" : "pass is-old", t(`table.passes.${passes}`)) : nothing}
  </div>`;
}

/** @param {string} kind @param {string} text */
function badge(kind, text) {
  return html`<span class="badge ${kind}">${text}</span>`;
}

/** @param {number} number @param {number} cards */
function fan(number, cards) {
  const places = Array.from({ length: cards }, (_, place) => place);
  return html`<div class="fan">
    ${places.map((place) => html`<i .style=${`rotate: ${(place - (cards - 1) / 2) * 8}deg`}><i data-motion="back-${number}-${place}" data-place=${place}></i></i>`)}
  </div>`;
}

/** A bot's level, as so many stars out of three. @param {string | null} level */
function stars(level) {
  if (!level) return nothing;
  const label = t(`table.level.${level}`);
  return html`<span class="seat-level" role="img" aria-label=${label} title=${label}>
    ${LEVELS.map((_, place) => html`<i class=${place <= LEVELS.indexOf(level) ? "is-lit" : ""}></i>`)}
  </span>`;
}
