// A deal's score, the arithmetic behind it, and the deals before it.

import { num, t } from "../shell/i18n.js";
import { teamClass, teamName, teamsInOrder } from "../ui/players.js";
import { dealLine, signed } from "../ui/scores.js";
import { html, nothing } from "../vendor/lit-html.js";
import { faces } from "./scene.js";

/** @import {Lineup, DealLine, ScoreSheet} from "../engine/protocol.js" */
/** @typedef {ScoreSheet["earned"][number]} Row */

/** What each team has gained and, in a match, how near that brings it to the `target`.
 * @param {Lineup} lineup @param {ScoreSheet} sheet @param {number | null} target */
export function newScore(lineup, { scores, totals, winners }, target) {
  const finish = Math.max(target ?? 0, ...totals);
  /** @param {number} team */
  const line = (team) => {
    const [now, before] = [totals[team] / finish, (totals[team] - scores[team]) / finish];
    const bar = html`<span class="score-bar" .style=${`--now: ${now}; --before: ${before}`}></span>`;
    return html`<tr class="${teamClass(lineup, team)} ${team === winners ? "is-ahead" : ""}">
      <th scope="row">${teamName(lineup, team)}${target ? bar : nothing}</th>
      <td data-scored=${team}>${scores[team] ? "+" : ""}${num(scores[team])}</td>
      ${target ? html`<td data-standing=${team}>${num(totals[team])}</td>` : nothing}
    </tr>`;
  };
  return html`<table class="new-score ${lineup.alone === null ? "has-names" : ""}">
    <thead><tr>
      <td>${target ? t("sheet.target", { target }) : nothing}</td>
      <th scope="col">${t("sheet.thisDeal")}</th>
      ${target ? html`<th scope="col">${t("sheet.row.match")}</th>` : nothing}
    </tr></thead>
    <tbody>${teamsInOrder(lineup).map(line)}</tbody>
  </table>`;
}

/** @param {Lineup} lineup @param {ScoreSheet} sheet */
export function sums(lineup, sheet) {
  return html`<table class="score-table">
    ${heading(lineup, t("sheet.thisDeal"))}
    <tbody>
      ${sheet.earned.map((earned) => row(lineup, earned))}
      ${sheet.adjustments.length ? row(lineup, ["points", sheet.points[0], sheet.points[1]], "is-sum") : nothing}
      ${sheet.adjustments.map((adjustment) => row(lineup, adjustment, "is-change"))}
      ${row(lineup, ["score", sheet.scores[0], sheet.scores[1]], "is-sum is-score")}
      ${lineup.isMatch ? row(lineup, ["match", sheet.totals[0], sheet.totals[1]], "is-match") : nothing}
    </tbody>
  </table>`;
}

/** @param {Pick<ScoreSheet, "notes">} sheet */
export function sheetNotes({ notes }) {
  return notes.map(
    (note) =>
      html`<p class="score-note" data-note=${note.code}>${t(`sheet.note.${note.code}`, note)}</p>`,
  );
}

/** @param {Lineup} lineup @param {DealLine[]} deals */
export function dealsTable(lineup, deals) {
  return html`<table class="score-table is-history">
    ${heading(lineup, t("sheet.deals"))}
    <tbody>
      ${deals.map(
        (deal, place) => html`<tr>
          <th scope="row">${dealLine(lineup, deal, place)}</th>
          ${teamsInOrder(lineup).map((team) => html`<td>${num(deal.scores[team])}</td>`)}
        </tr>`,
      )}
    </tbody>
  </table>`;
}

/** @param {Lineup} lineup @param {string} title */
function heading(lineup, title) {
  return html`<thead><tr>
    <th scope="col">${title}</th>
    ${teamsInOrder(lineup).map((team) => html`<th scope="col" class=${teamClass(lineup, team)}>${columnTitle(lineup, team)}</th>`)}
  </tr></thead>`;
}

/** A column is too narrow for a pair of names. @param {Lineup} lineup @param {number} team */
function columnTitle(lineup, team) {
  if (lineup.alone !== null) return teamName(lineup, team);
  return html`${faces(lineup, lineup.teams[team], "calm")}<span class="unseen">${teamName(lineup, team)}</span>`;
}

/** @param {Lineup} lineup @param {Row} line */
function row(lineup, [code, ...amounts], kind = "") {
  /** @param {number} amount */
  const shown = (amount) => {
    if (amount === 0 && !kind.includes("is-sum") && kind !== "is-match") return "–";
    return kind === "is-change" ? signed(amount) : num(amount);
  };
  return html`<tr class=${kind} data-row=${code}>
    <th scope="row">${t(`sheet.row.${code}`)}</th>
    ${teamsInOrder(lineup).map((team) => html`<td class=${teamClass(lineup, team)}>${shown(amounts[team])}</td>`)}
  </tr>`;
}
