// The score of the deal that has just ended, why it is so, and the deals before it.
import { suitDisc } from "../cards/suits.js";
import { num, say, t } from "../shell/i18n.js";
import { playerName, teamClass, teamName, teamsInOrder } from "../ui/players.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import {Company, DealLine, Frame, Row, Sheet} from "./types.js" */

/** @param {Frame} frame @param {Sheet} sheet @param {unknown} extras
 * @param {(click: MouseEvent) => void} onContinue */
export function scoreSheet({ company }, sheet, extras, onContinue) {
  const { outcome, takers, trump, why, onward } = sheet;
  const notes = sheetNotes(sheet);
  const isMatch = company.kind === "match";
  return html`<section class="score-sheet" role="dialog" aria-modal="true" aria-labelledby="outcome"
    aria-describedby="why notes" data-outcome=${outcome}>
    <div class="score-paper">
      <div class="score-scroll" tabindex="0" role="group" aria-labelledby="outcome">
        <h2 id="outcome" class=${outcomeClass(company, sheet)}>${outcomeTitle(company, sheet)}</h2>
        ${
          takers === null || trump === null
            ? nothing
            : html`<p class="score-contract">${suitDisc(trump)}<span>${say("sheet.takers", { team: teamName(company, takers) })}</span></p>`
        }
        <p id="why">${t(`sheet.why.${why.code}`, why)}</p>
        <div id="notes" class="score-notes" ?hidden=${!notes.length}>${notes}</div>
        <table class="score-table">
          ${heading(company, t("sheet.thisDeal"))}
          <tbody>
            ${sheet.earned.map((earned) => row(company, earned))}
            ${sheet.adjustments.length ? row(company, ["points", sheet.points[0], sheet.points[1]], "is-sum") : nothing}
            ${sheet.adjustments.map((adjustment) => row(company, adjustment, "is-change"))}
            ${row(company, ["score", sheet.scores[0], sheet.scores[1]], "is-sum is-score")}
            ${isMatch ? row(company, ["match", sheet.totals[0], sheet.totals[1]], "is-match") : nothing}
          </tbody>
        </table>
        ${extras}
        ${sheet.deals.length > 1 ? dealsTable(company, sheet.deals) : nothing}
      </div>
      <button type="button" class="button primary" data-action="continue" @click=${onContinue}>
        ${t(`sheet.onward.${onward}`)}
      </button>
    </div>
  </section>`;
}

/** @param {Sheet} sheet */
export function sheetNotes({ notes }) {
  return notes.map(
    (note) =>
      html`<p class="score-note" data-note=${note.code}>${t(`sheet.note.${note.code}`, note)}</p>`,
  );
}

/** @param {Company} company @param {DealLine} deal */
export function outcomeTitle(company, deal) {
  const { code, team } = deal.headline;
  return t(`sheet.outcome.${code}`, { team: team === null ? "" : teamName(company, team) });
}

/** @param {Company} company @param {DealLine} deal */
export function outcomeClass(company, deal) {
  const { colour } = deal.headline;
  return colour === null ? "" : teamClass(company, colour);
}

/** @param {Company} company @param {DealLine[]} deals */
export function dealsTable(company, deals) {
  return html`<table class="score-table is-history">
    ${heading(company, t("sheet.deals"))}
    <tbody>
      ${deals.map(
        (deal, place) => html`<tr>
          <th scope="row">
            <span class="deal-number">${num(place + 1)}</span>${deal.trump ? suitDisc(deal.trump) : nothing}
            <span class="deal-outcome ${outcomeClass(company, deal)}">${outcomeTitle(company, deal)}</span>
          </th>
          ${teamsInOrder(company).map((team) => html`<td>${num(deal.scores[team])}</td>`)}
        </tr>`,
      )}
    </tbody>
  </table>`;
}

/** @param {Company} company @param {string} title */
function heading(company, title) {
  return html`<thead><tr>
    <th scope="col">${title}</th>
    ${teamsInOrder(company).map((team) => html`<th scope="col" class=${teamClass(company, team)}>${columnTitle(company, team)}</th>`)}
  </tr></thead>`;
}

/** A name to a line, as a column is too narrow for a pair. @param {Company} company @param {number} team */
function columnTitle(company, team) {
  if (company.alone !== null) return teamName(company, team);
  return company.teams[team].map((seat) => html`<bdi>${playerName(company, seat)}</bdi> `);
}

/** @param {Company} company @param {Row} line */
function row(company, [code, ...amounts], kind = "") {
  /** @param {number} amount */
  const shown = (amount) => {
    if (amount === 0 && !kind.includes("is-sum") && kind !== "is-match") return "–";
    return kind === "is-change" ? (amount > 0 ? "+" : "−") + num(Math.abs(amount)) : num(amount);
  };
  return html`<tr class=${kind} data-row=${code}>
    <th scope="row">${t(`sheet.row.${code}`)}</th>
    ${teamsInOrder(company).map((team) => html`<td class=${teamClass(company, team)}>${shown(amounts[team])}</td>`)}
  </tr>`;
}
