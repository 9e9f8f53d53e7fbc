// Each team's won tricks, face down. The pile that holds the last trick turns it up again.
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { seatClass, teamClass, teamName, teamsInOrder } from "../ui/players.js";
import { html, nothing } from "../vendor/lit-html.js";
import { openLastTrick } from "./menu.js";

/** @import {Frame} from "../engine/protocol.js" */

/** @param {Frame} frame */
export function piles(frame) {
  return teamsInOrder(frame.lineup).map((team) => pile(frame, team));
}

/** An empty pile keeps its place, for the first trick to be swept to.
 * @param {Frame} frame @param {number} team */
function pile(frame, team) {
  const { lineup, table } = frame;
  const count = table.tricksWon[team];
  const colour = teamClass(lineup, team);
  const lastWinner = table.lastTrick.find((play) => play.winning);
  const hasLastTrick = lastWinner && seatClass(lineup, lastWinner.seat) === colour;
  const label = html`<p>
    <span class=${lineup.alone === null ? "unseen" : "pile-team"}>${teamName(lineup, team)}${t("common.colon")}</span>
    ${t("table.tricks", { count })}
  </p>`;
  const turnUp = html`<button type="button" class="icon-button" data-action="last-trick"
    aria-label=${t("table.lastTrick")} title=${t("table.lastTrick")}
    @click=${() => openLastTrick(frame)}>${icon("eye")}</button>`;
  return html`<div class="pile ${colour} ${hasLastTrick ? "has-last-trick" : ""} ${"shows" in frame.event ? "is-making-way" : ""}">
    <div class="pile-cards" data-pile=${team}>${Array.from({ length: count }, () => html`<i></i>`)}</div>
    ${count ? label : nothing}
    ${hasLastTrick ? turnUp : nothing}
  </div>`;
}
