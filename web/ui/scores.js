// How a deal or a match ended, wherever that is shown.
import { suitDisc } from "../cards/suits.js";
import { num, say, t } from "../shell/i18n.js";
import { html, nothing } from "../vendor/lit-html.js";
import { teamClass, teamName, teamsInOrder } from "./players.js";

/** @import {DealLine, Seating} from "../engine/protocol.js" */

/** Who won a match. @param {Seating} seating @param {{code: string, team: number}} result */
export function winnerTitle(seating, { code, team }) {
  return say(`sheet.result.${code}`, { team: teamName(seating, team) });
}

/** How a deal ended. @param {Seating} seating @param {Pick<DealLine, "headline">} deal */
export function outcomeTitle(seating, { headline: { code, team } }) {
  return t(`sheet.outcome.${code}`, { team: team === null ? "" : teamName(seating, team) });
}

/** The class that colours it. @param {Seating} seating @param {DealLine} deal */
export function outcomeClass(seating, { headline: { colour } }) {
  return colour === null ? "" : teamClass(seating, colour);
}

/** A deal in a list of deals: its number, its trump and how it ended.
 * @param {Seating} seating @param {DealLine} deal @param {number} place from 0 */
export function dealLine(seating, deal, place) {
  return html`<span class="deal-line">
    <span class="deal-number">${num(place + 1)}</span>${deal.trump ? suitDisc(deal.trump) : nothing}
    <span class="deal-outcome ${outcomeClass(seating, deal)}">${outcomeTitle(seating, deal)}</span>
  </span>`;
}

/** Each team's number under its name. In a narrow place, people's names are only read out.
 * @param {Seating} seating @param {number[]} totals */
export function teamTotals(seating, totals, { isNarrow = false } = {}) {
  const nameClass = isNarrow && seating.alone === null ? "unseen" : "";
  return html`<span class="team-totals">
    ${teamsInOrder(seating).map(
      (team) => html`<span class=${teamClass(seating, team)}>
        <bdi class=${nameClass}>${teamName(seating, team)}</bdi> <b data-total=${team}>${num(totals[team])}</b>
      </span>`,
    )}
  </span>`;
}

/** A gain or a loss, with its sign. @param {number} points not zero */
export function signed(points) {
  return (points > 0 ? "+" : "−") + num(Math.abs(points));
}
