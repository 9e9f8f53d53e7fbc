// The plate on the carpet's far edge: the round of bidding, then the race for this deal's points.
import { num, say, t } from "../shell/i18n.js";
import { teamClass, teamName, teamsInOrder } from "../ui/players.js";
import { html, nothing } from "../vendor/lit-html.js";
import { showsAids } from "./aids.js";
import { openHouseRules } from "./menu.js";

/** @import {Frame, Lineup, Race} from "../engine/protocol.js" */

/** @param {Frame} frame */
export function raceBar(frame) {
  const { table, lineup, hand } = frame;
  const declares = lineup.rules.includes("declarations");
  const round = html`<p class="race-plate is-bidding">${t(`table.round.${table.round}`)}</p>`;
  return html`<div class="race ${declares ? "is-declaring" : ""}">
    ${table.race ? racePlate({ ...table.race, ...hand?.goal }, lineup) : round}
    ${lineup.rules.length || table.held ? houseRules(frame, declares) : nothing}
  </div>`;
}

/** @param {Race} race @param {Lineup} lineup */
function racePlate(race, lineup) {
  const teams = teamsInOrder(lineup);
  const [ours, theirs] = teams.map(
    (
      team,
    ) => html`<b class="race-points ${teamClass(lineup, team)} ${race.points[team] ? "" : "is-none"}">
      <span class="unseen">${say("table.dealPoints", { team: teamName(lineup, team) })}</span>
      <span class=${race.points[team] ? "" : "unseen"} data-deal-points=${team}>${num(race.points[team])}</span>
      ${race.bonuses[team] ? bonus(team, race.bonuses[team]) : nothing}
    </b>`,
  );
  const takers = teamClass(lineup, race.takers);
  const mark = t(race.instead ? `table.mark.${race.instead}` : "table.mark", {
    points: race.needed,
  });
  const goal = html`<span class="race-mark ${takers}"><span class="unseen">${t("table.needed")}</span>${mark}</span>`;
  const track = html`<div class="race-track">
    ${teams.map((team) => html`<i class="race-fill ${teamClass(lineup, team)}" .style=${`scale: ${race.points[team] / race.of} 1`}></i>`)}
    <i class="race-goal ${takers}" .style=${`width: ${(100 * race.needed) / race.of}%`}></i>
  </div>`;
  return html`<div class="race-plate">
    ${ours}
    <div class="race-middle">
      <span class="race-title" aria-hidden="true">${t("table.thisDeal")}</span>
      ${showsAids(lineup) ? [goal, track] : nothing}
    </div>
    ${theirs}
  </div>`;
}

/** @param {number} team @param {number} points */
function bonus(team, points) {
  return html`<span class="race-bonus"><span class="unseen">${t("table.bonus")}</span><span dir="ltr" data-bonus=${team}>+${num(points)}</span></span>`;
}

/** Points are held only under a house rule, so its button shows them. It also recalls the declarations.
 * @param {Frame} frame @param {boolean} declares */
function houseRules(frame, declares) {
  const { held } = frame.table;
  const title = t(declares ? "table.declared" : "rules.title");
  return html`<button type="button" class=${held ? "is-holding" : ""} data-action="house-rules"
    @click=${() => openHouseRules(frame)}>${held ? t("table.held", { points: held }) : title}</button>`;
}
