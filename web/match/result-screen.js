// The end of a match: who won, the score deal by deal, and a rematch.

import { ask } from "../engine/ask.js";
import { turningPoint } from "../progress/reports.js";
import { num, t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { go, home } from "../shell/router.js";
import { playTune } from "../table/effects.js";
import { scene, sceneClass, skipMotion } from "../table/scene.js";
import { dealsTable, sheetNotes } from "../table/score-sheet.js";
import { button } from "../ui/button.js";
import { loadPage } from "../ui/loading.js";
import { teamClass, teamName, teamsInOrder } from "../ui/players.js";
import { winnerTitle } from "../ui/scores.js";
import { html, nothing, render, svg } from "../vendor/lit-html.js";
import { friendsTable } from "./friends-table.js";
import { findHeadToHead, headToHeadView } from "./head-to-head.js";
import { harderMatch, harderView, ladderNews, ladderWays } from "./onward.js";
import { startMatch } from "./start-match.js";

/** @import {Ending, HarderMatch, HeadToHead} from "../engine/protocol.js" */
/** @typedef {"host-room" | "join-room"} RoomScreen */

export const strings = ["sheet", "friends", "progress", "ladder"];
export const styles = [
  "table/score",
  "table/scene",
  "progress/reports",
  "match/result",
  "match/head-to-head",
  "match/onward",
];

const CHART = { width: 300, height: 130, margin: 8 };

/** `room` is the screen of a table across phones, at which the match has just ended.
 * @param {HTMLElement} root @param {{record: string, room?: RoomScreen}} params */
export function open(root, { record, room }) {
  return loadPage(root, t("common.title"), async ({ signal }) => {
    const ending = { ...(await ask({ type: "ending" }, record)).data, record };
    if (signal.aborted) return;
    render(resultView(ending, null, room), root);
    root.querySelector("h1")?.focus();
    if (ending.result.isGoodNews) playTune("victory");
    const headToHead = await findHeadToHead(ending.rematch.seats, signal);
    const harder = room ? null : await harderMatch(record);
    if (!signal.aborted) render(resultView(ending, headToHead, room, harder), root);
  });
}

/** @param {Ending & {record: string}} ending @param {HeadToHead | null} headToHead @param {RoomScreen | undefined} room
 * @param {HarderMatch | null} harder */
function resultView(ending, headToHead, room, harder = null) {
  const { lineup, totals, deals } = ending;
  const { team: winner, isGoodNews } = ending.result;
  const title = winnerTitle(lineup, ending.result);
  const news = /** @type {const} */ ({ code: "match", team: winner, isGoodNews });
  return html`<div class="result" data-match-over @pointerdown=${skipMotion}>
    <div class=${sceneClass(news)}>${scene(lineup, news, html`<h1 tabindex="-1">${title}</h1>`)}</div>
    <div class="score-paper">
      ${ending.ladder ? ladderNews(ending.ladder) : nothing}
      <div class="result-totals">
        ${teamsInOrder(lineup).map(
          (team) => html`<p class="${teamClass(lineup, team)} ${team === winner ? "is-ahead" : ""}">
            <span>${teamName(lineup, team)}</span><b data-total=${team}>${num(totals[team])}</b>
          </p>`,
        )}
      </div>
      ${ending.ladder ? ladderWays(ending.ladder) : waysOn(ending, room)} ${harderView(harder)}
      ${headToHeadView(headToHead, teamsInOrder(lineup))}
      ${sheetNotes(ending)} ${turningPoint(ending.record)}
      ${lineup.assisted ? html`<p class="muted">${t("sheet.assisted")}</p>` : nothing}
      ${chart(ending)} ${dealsTable(lineup, deals)}
    </div>
  </div>`;
}

/** A table's host starts its rematch, and a guest asks for one. @param {Ending} ending @param {RoomScreen | undefined} room */
function waysOn({ rematch }, room) {
  const replace = { replace: true };
  const again = () =>
    room ? go(room, { rematch: true }, replace) : startMatch({ setup: rematch }, replace);
  const toTable = () => room && go(room, {}, replace);
  const toTableLabel = t(room === "host-room" ? "sheet.arrange" : "sheet.toTable");
  return html`<div class="button-row">
      ${button("rematch", nothing, t("sheet.rematch"), again, "primary")}
      ${button("home", icon("house"), t("common.home"), home)}
    </div>
    ${room ? [friendsTable()?.wantAnother, button("arrange", icon("users"), toTableLabel, toTable, "quiet")] : nothing}`;
}

/** @param {Ending} ending */
function chart({ lineup, target, totals, climbs, deals }) {
  const { width, height, margin } = CHART;
  const top = Math.max(target, ...totals);
  /** @param {number} deal */
  const x = (deal) => margin + ((width - 2 * margin) * deal) / deals.length;
  /** @param {number} total */
  const y = (total) => height - margin - ((height - 3 * margin) * total) / top;
  /** @param {number} team */
  const line = (team) => {
    const points = climbs[team].map((total, deal) => [x(deal), y(total)]);
    return svg`<g class=${teamClass(lineup, team)}>
      <polyline points=${points.join(" ")} />
      ${points.map(([cx, cy]) => svg`<circle cx=${cx} cy=${cy} r="3.5" />`)}
    </g>`;
  };
  return html`<svg class="result-chart" viewBox="0 0 ${width} ${height}" role="img" aria-label=${t("sheet.chart")}>
    <line x1=${margin} x2=${width - margin} y1=${y(target)} y2=${y(target)} />
    <text x=${margin} y=${y(target) - 4}>${num(target)}</text>
    ${teamsInOrder(lineup).reverse().map(line)}
  </svg>`;
}
