// The score of the deal that has just ended, why it is so, and the deals before it.
import { suitDisc } from "../cards/suits.js";
import { num, say, t } from "../shell/i18n.js";
import { playerName, teamClass, teamName, teamsInOrder } from "../ui/players.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import {Lineup, DealLine, Frame, ScoreSheet, Seating} from "../engine/protocol.js" */
/** @import {Row} from "./types.js" */

/** @param {Frame} frame @param {ScoreSheet} sheet @param {unknown} extras
 * @param {(click: MouseEvent) => void} onContinue */
export function scoreSheet({ lineup }, sheet, extras, onContinue) {
  const { outcome, takers, trump, why, onward } = sheet;
  const notes = sheetNotes(sheet);
  const isMatch = lineup.kind === "match";
  return html`<section class="score-sheet" role="dialog" aria-modal="true" aria-labelledby="outcome"
    aria-describedby="why notes" data-outcome=${outcome}>
    <div class="score-paper">
      <div class="score-scroll" tabindex="0" role="group" aria-labelledby="outcome">
        <h2 id="outcome" class=${outcomeClass(lineup, sheet)}>${outcomeTitle(lineup, sheet)}</h2>
        ${
          takers === null || trump === null
            ? nothing
            : html`<p class="score-contract">${suitDisc(trump)}<span>${say("sheet.takers", { team: teamName(lineup, takers) })}</span></p>`
        }
        <p id="why">${t(`sheet.why.${why.code}`, why)}</p>
        <div id="notes" class="score-notes" ?hidden=${!notes.length}>${notes}</div>
        <table class="score-table">
          ${heading(lineup, t("sheet.thisDeal"))}
          <tbody>
            ${sheet.earned.map((earned) => row(lineup, earned))}
            ${sheet.adjustments.length ? row(lineup, ["points", sheet.points[0], sheet.points[1]], "is-sum") : nothing}
            ${sheet.adjustments.map((adjustment) => row(lineup, adjustment, "is-change"))}
            ${row(lineup, ["score", sheet.scores[0], sheet.scores[1]], "is-sum is-score")}
            ${isMatch ? row(lineup, ["match", sheet.totals[0], sheet.totals[1]], "is-match") : nothing}
          </tbody>
        </table>
        ${extras}
        ${sheet.deals.length > 1 ? dealsTable(lineup, sheet.deals) : nothing}
      </div>
      <button type="button" class="button primary" data-action="continue" @click=${onContinue}>
        ${t(`sheet.onward.${onward}`)}
      </button>
    </div>
  </section>`;
}

/** @param {Pick<ScoreSheet, "notes">} sheet */
export function sheetNotes({ notes }) {
  return notes.map(
    (note) =>
      html`<p class="score-note" data-note=${note.code}>${t(`sheet.note.${note.code}`, note)}</p>`,
  );
}

/** @param {Seating} seating @param {Pick<DealLine, "headline">} deal */
export function outcomeTitle(seating, deal) {
  const { code, team } = deal.headline;
  return t(`sheet.outcome.${code}`, { team: team === null ? "" : teamName(seating, team) });
}

/** @param {Seating} seating @param {DealLine} deal */
export function outcomeClass(seating, deal) {
  const { colour } = deal.headline;
  return colour === null ? "" : teamClass(seating, colour);
}

/** @param {Lineup} lineup @param {DealLine[]} deals */
export function dealsTable(lineup, deals) {
  return html`<table class="score-table is-history">
    ${heading(lineup, t("sheet.deals"))}
    <tbody>
      ${deals.map(
        (deal, place) => html`<tr>
          <th scope="row">
            <span class="deal-number">${num(place + 1)}</span>${deal.trump ? suitDisc(deal.trump) : nothing}
            <span class="deal-outcome ${outcomeClass(lineup, deal)}">${outcomeTitle(lineup, deal)}</span>
          </th>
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

/** A name to a line, as a column is too narrow for a pair. @param {Lineup} lineup @param {number} team */
function columnTitle(lineup, team) {
  if (lineup.alone !== null) return teamName(lineup, team);
  return lineup.teams[team].map((seat) => html`<bdi>${playerName(lineup, seat)}</bdi> `);
}

/** @param {Lineup} lineup @param {Row} line */
function row(lineup, [code, ...amounts], kind = "") {
  /** @param {number} amount */
  const shown = (amount) => {
    if (amount === 0 && !kind.includes("is-sum") && kind !== "is-match") return "–";
    return kind === "is-change" ? (amount > 0 ? "+" : "−") + num(Math.abs(amount)) : num(amount);
  };
  return html`<tr class=${kind} data-row=${code}>
    <th scope="row">${t(`sheet.row.${code}`)}</th>
    ${teamsInOrder(lineup).map((team) => html`<td class=${teamClass(lineup, team)}>${shown(amounts[team])}</td>`)}
  </tr>`;
}
