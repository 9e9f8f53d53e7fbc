// The archive as a list, newest first, a page at a time.

import { ask } from "../engine/ask.js";
import { dateAndTime, levelName, teamTotals } from "../sharing/parts.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { go } from "../shell/router.js";
import { readParts } from "../storage/archive.js";
import { teamClass, teamName } from "../ui/players.js";
import { html } from "../vendor/lit-html.js";

/**
 * @typedef {object} Summary
 * @property {number} started
 * @property {number} target
 * @property {number[]} totals
 * @property {number} winner
 * @property {string | null} level of the opponents; null when people shared the phone
 * @property {import("../engine/protocol.js").Lineup} lineup
 */
/** @typedef {{key: string, summary: Summary | null}} Row */

/** @param {string[]} keys @returns {Promise<Row[]>} */
export async function loadRows(keys) {
  const { data } = await ask({ type: "list_matches", summaries: await readParts("summary", keys) });
  return keys.map((key, place) => ({ key, summary: data[place] }));
}

/** @param {Row[]} rows */
export function matchList(rows) {
  return html`<ul class="match-list">
    ${rows.map(
      ({ key, summary }) => html`<li>
        <button type="button" class="match-row ${summary ? teamClass(summary.lineup, summary.winner) : ""}"
          data-action="open-match" @click=${() => go("past-match", { key })}>
          ${summary ? row(summary) : html`<span class="muted">${t("history.unreadable")}</span>`}
        </button>
      </li>`,
    )}
  </ul>`;
}

/** Who won, in a word or two. @param {Pick<Summary, "lineup" | "winner">} summary */
export function verdict({ lineup, winner }) {
  if (lineup.alone === null) return t("history.teamWon", { team: teamName(lineup, winner) });
  return t(winner === lineup.ourTeam ? "history.won" : "history.lost");
}

/** @param {Summary} summary */
function row(summary) {
  const { lineup, winner, level, started, target, totals } = summary;
  const isLoss = lineup.teams[winner].every((seat) => lineup.players[seat].bot);
  const facts = [level ? levelName(level) : t("history.together"), t("history.upTo", { target })];
  if (lineup.assisted) facts.push(t("sharing.assisted"));
  return html`<span class="match-badge">${isLoss ? icon("flag") : icon("trophy")}</span>
    <span class="match-facts">
      <b>${verdict(summary)}</b>
      <small>${facts.join(t("common.comma"))}</small>
      <small>${dateAndTime(started)}</small>
    </span>
    ${teamTotals(lineup, totals, { isNarrow: true })}`;
}
