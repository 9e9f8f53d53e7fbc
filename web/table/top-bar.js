// The match score and the trump, between the menu and the guide.
import { suitName, suitSign } from "../cards/suits.js";
import { num, t } from "../shell/i18n.js";
import { icon, iconButton } from "../shell/icon.js";
import { back, go } from "../shell/router.js";
import { teamClass, teamName, teamsInOrder } from "../ui/players.js";
import { html } from "../vendor/lit-html.js";
import { face } from "./seats.js";

/** @import {Frame} from "../engine/protocol.js" */
/** @import {Game} from "./types.js" */

/** @param {Frame} frame @param {() => void} openMenu
 * @param {Game["menuItem"]} item takes the place of the guide, which the menu has too
 * @param {Game["place"]} place */
export function topBar(frame, openMenu, item, place) {
  // A practice deal carries its match's totals, which would pass for the live score.
  const note = frame.lineup.counts ? place : t("table.kind.practice");
  const [ours, theirs] = note
    ? [wayBack(), html`<p class="team-score is-note">${note}</p>`]
    : teamsInOrder(frame.lineup).map((team) => score(frame, team));
  return html`<div class="top-bar">
    ${iconButton("menu", t("table.menu"), icon("menu"), openMenu)}
    ${ours} ${trumpPill(frame)} ${theirs}
    ${item ? iconButton(item.action, item.label, item.picture, item.open) : guideButton(frame)}
  </div>`;
}

/** @param {Frame} frame */
function guideButton({ lineup: { rules } }) {
  return iconButton("guide", t("common.guide"), icon("circle-help"), () => go("guide", { rules }));
}

function wayBack() {
  return html`<p class="team-score is-way-back">${iconButton("back", t("common.back"), icon("arrow-left"), back)}</p>`;
}

/** @param {Frame} frame @param {number} team */
function score(frame, team) {
  const { lineup, table } = frame;
  const name = teamName(lineup, team);
  // Two names do not fit here, so people who share the phone find their score by their faces.
  const faces = () => html`<span class="team-faces" role="img" aria-label=${name} title=${name}>
    ${lineup.teams[team].map((seat) => face(frame, seat))}
  </span>`;
  const isPair = lineup.alone === null;
  const isNone = isPair && !table.totals[team];
  return html`<p class="team-score ${teamClass(lineup, team)} ${isPair ? "is-pair" : ""}">
    ${isPair ? faces() : html`<span>${name}</span>`}
    <b class=${isNone ? "is-none" : ""}><span class=${isNone ? "unseen" : ""} data-total=${team}>${num(table.totals[team])}</span></b>
  </p>`;
}

/** @param {Frame} frame */
function trumpPill({ table, lineup }) {
  if (table.trump) {
    return html`<p class="trump-pill" data-trump=${table.trump}>
      <span class="unseen">${t("table.trumpSpoken", { suit: suitName(table.trump) })}</span>
      <span aria-hidden="true">${t("table.trumpIs", { suit: suitName(table.trump) })}</span>${suitSign(table.trump)}
    </p>`;
  }
  const key = lineup.counts ? `table.kind.${lineup.title}` : "table.bidding";
  return html`<p class="trump-pill is-open">${t(key, table)}</p>`;
}
