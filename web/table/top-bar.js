// The match score, the trump, and the race for this deal's points.
import { suitName, suitSign } from "../cards/suits.js";
import { num, say, t } from "../shell/i18n.js";
import { icon, iconButton } from "../shell/icon.js";
import { back, go } from "../shell/router.js";
import { playerName, teamClass, teamName, teamsInOrder } from "../ui/players.js";
import { html, nothing } from "../vendor/lit-html.js";
import { showsAids } from "./aids.js";

/** @import {Frame} from "../engine/protocol.js" */

/** @param {Frame} frame @param {() => void} openMenu */
export function topBar(frame, openMenu) {
  // A practice deal carries its match's totals, which would pass for the live score.
  const [ours, theirs] =
    frame.lineup.kind === "practice"
      ? [wayBack(), practiceNote()]
      : teamsInOrder(frame.lineup).map((team) => score(frame, team));
  return html`<div class="top-bar">
    ${iconButton("menu", t("table.menu"), icon("menu"), openMenu)}
    ${ours} ${trumpPill(frame)} ${theirs}
    ${iconButton("guide", t("common.guide"), icon("circle-help"), () => go("guide", { rules: frame.lineup.rules }))}
  </div>`;
}

/** @param {Frame} frame */
export function raceBar({ table: { race }, lineup }) {
  if (!race) return html`<div class="race"></div>`;
  const [ours, theirs] = teamsInOrder(lineup).map(
    (team) => html`<b class="race-points ${teamClass(lineup, team)}">
      <span class="unseen">${say("table.dealPoints", { team: teamName(lineup, team) })}</span>
      <span data-deal-points=${team}>${num(race.points[team])}</span>
    </b>`,
  );
  /** @param {number} points */
  const share = (points) => `--share: ${points / race.of}`;
  const track = html`<div class="race-track ${teamClass(lineup, race.takers)}">
    ${teamsInOrder(lineup).map((team) => html`<i class="race-fill ${teamClass(lineup, team)}" .style=${share(race.points[team])}></i>`)}
    <span class="race-mark" .style=${share(race.needed)}><span class="unseen">${t("table.needed")}</span>${t("table.mark", { points: race.needed })}</span>
  </div>`;
  return html`<div class="race">${ours}${showsAids() ? track : nothing}${theirs}</div>`;
}

function wayBack() {
  return html`<p class="team-score">${iconButton("back", t("sheet.onward.back"), icon("arrow-left"), back)}</p>`;
}

function practiceNote() {
  return html`<p class="team-score is-note">
    ${t("table.kind.practice")}<small>${t("table.doesNotCount")}</small>
  </p>`;
}

/** @param {Frame} frame @param {number} team */
function score({ lineup, table }, team) {
  const isPair = lineup.alone === null;
  const lines = isPair
    ? lineup.teams[team].map((seat) => playerName(lineup, seat))
    : [teamName(lineup, team)];
  return html`<p class="team-score ${teamClass(lineup, team)} ${isPair ? "is-pair" : ""}">
    ${lines.map((line) => html`<span dir="auto">${line}</span>`)}
    <b data-total=${team}>${num(table.totals[team])}</b>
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
  const key = lineup.kind === "practice" ? "table.bidding" : `table.kind.${lineup.kind}`;
  return html`<p class="trump-pill is-open">${t(key, table)}</p>`;
}
