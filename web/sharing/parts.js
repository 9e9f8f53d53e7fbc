// Small pieces that the history and challenge screens share.
import { cardPicture } from "../cards/card.js";
import { language, num, t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { teamClass, teamName, teamsInOrder } from "../ui/players.js";
import { portrait } from "../ui/portrait.js";
import { html } from "../vendor/lit-html.js";

/** @import {Face, Seating} from "../engine/protocol.js" */

/** What every one of these screens loads. */
export const SHARED_STRINGS = ["sharing", "sheet"];
export const SHARED_STYLES = ["ui/fields", "ui/panels", "table/score", "sharing/sharing"];

/** @param {Face[]} faces */
export function cardRow(faces) {
  return html`<span class="card-row">${faces.map(({ card, trump }) => cardPicture({ card, trump }))}</span>`;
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

/** A team's two faces, as the match left them.
 * @param {{seating: Seating, winner: number}} match @param {number} team */
export function teamFaces({ seating, winner }, team) {
  const mood = team === winner ? "pleased" : "dismayed";
  return html`<span class="team-portraits ${teamClass(seating, team)}">
    ${seating.teams[team].map((seat) => portrait(seating.players[seat].portrait, mood))}
  </span>`;
}

/** @param {number} time */
export function dateAndTime(time) {
  return new Date(time).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
}

/** @param {string} level */
export function levelName(level) {
  return t(`sharing.level.${level}`);
}

/** @param {string} label @param {number} share from 0 to 1 */
export function progressBar(label, share) {
  return html`<label class="work">${label}<progress value=${share}></progress></label>`;
}

/** Why two results may not be quite comparable. @param {string} cause */
export function warning(cause) {
  return html`<p class="warning" data-warning=${cause}>${icon("info")}${t(`sharing.${cause}`)}</p>`;
}
