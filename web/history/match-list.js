// The archive as a list, newest first, a page at a time.

import { ask } from "../engine/ask.js";
import { isolated, num, t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { go } from "../shell/router.js";
import { dateAndTime } from "../ui/dates.js";
import { playerName, teamClass, teamName, teamsInOrder } from "../ui/players.js";
import { portrait } from "../ui/portrait.js";
import { teamTotals } from "../ui/scores.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import {MatchLine} from "../engine/protocol.js" */
/** @typedef {{key: string, line: MatchLine | null}} Row */

/** @param {string[]} keys @returns {Promise<Row[]>} */
export async function loadRows(keys) {
  const { data } = await ask({ type: "list_matches", keys });
  return keys.map((key, place) => ({ key, line: data[place] }));
}

/** @param {Row[]} rows */
export function matchList(rows) {
  return html`<ul class="history-list">
    ${rows.map(
      ({ key, line }) => html`<li>
        <button type="button" class="history-row ${line ? teamClass(line.seating, line.winner) : ""}"
          data-action="open-match" @click=${() => go(line?.isPad ? "score-pad" : "past-match", { key })}>
          ${line ? row(line) : html`<span class="muted">${t("history.unreadable")}</span>`}
        </button>
      </li>`,
    )}
  </ul>`;
}

/** Who won, in a word or two. @param {MatchLine} line */
export function verdictText({ verdict, seating, winner }) {
  return t(`history.${verdict}`, { team: teamName(seating, winner) });
}

/** @param {MatchLine} line */
export function namesText({ seating }) {
  const [ours, theirs] = teamsInOrder(seating).map((team) => {
    const [first, second] = seating.teams[team].map((seat) => isolated(playerName(seating, seat)));
    return t("common.pair", { first, second });
  });
  return t("history.against", { ours, theirs });
}

/** The deals that this phone's person played, in runs. @param {NonNullable<MatchLine["part"]>} part */
export function partText({ deals, of }) {
  const lasts = deals.filter((deal) => !deals.includes(deal + 1));
  const runs = deals
    .filter((deal) => !deals.includes(deal - 1))
    .map((first, run) => ({ from: first + 1, to: lasts[run] + 1 }))
    .map((run) => (run.from === run.to ? num(run.from) : t("history.part.run", run)));
  return t("history.part", { deals: runs.join(t("common.comma")), count: deals.length, of });
}

/** @param {MatchLine} line */
function row(line) {
  const { seating, level, started, target, totals, assisted, hasTrophy } = line;
  const company = line.isPad ? t("history.realCards") : t("history.together");
  const facts = [level ? t(`sharing.level.${level}`) : company, t("history.upTo", { target })];
  if (assisted) facts.push(t("sharing.assisted"));
  // Alone, a match is remembered by its opponents; among people, by its winners.
  return html`${teamPortraits(line, level ? 1 - seating.ourTeam : line.winner)}
    <span class="history-facts"><b>${verdictText(line)} ${hasTrophy ? icon("trophy") : nothing}</b></span>
    ${teamTotals(seating, totals, { isNarrow: true })}
    ${level ? nothing : html`<small class="history-foot">${namesText(line)}</small>`}
    ${line.part ? html`<small class="history-foot"><b>${partText(line.part)}</b></small>` : nothing}
    <small class="history-foot"><span>${facts.join(t("common.comma"))}</span> <span>${dateAndTime(started)}</span></small>`;
}

/** A team's two faces, as the match left them. @param {MatchLine} match @param {number} team */
export function teamPortraits({ seating, winner }, team) {
  const mood = team === winner ? "pleased" : "dismayed";
  return html`<span class="team-portraits ${teamClass(seating, team)}">
    ${seating.teams[team].map((seat) => portrait(seating.players[seat].portrait, mood))}
  </span>`;
}
