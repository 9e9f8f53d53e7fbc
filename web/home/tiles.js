// Today's challenge and the ladder, from the summaries that the engine left.
import { dailyState } from "../daily/today.js";
import { summaryOf } from "../engine/summaries.js";
import { customs, num, t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { go } from "../shell/router.js";
import { castPair, portrait } from "../ui/portrait.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import {LadderSummary} from "../engine/protocol.js" */

const STAGES = [1, 2, 3, 4, 5, 6, 7];

export function dailyTile() {
  const { streak, dealsDone, isDone, week } = dailyState(customs().firstWeekday);
  const today = t(`common.daily.${isDone ? "done" : dealsDone ? "begun" : "new"}`, { dealsDone });
  const run = () => html`<span class="home-beads" aria-hidden="true">${week.map(
    (day) =>
      html`<i class=${day.isDone ? "is-done" : day.isToday ? "is-now" : ""}>${day.isDone ? icon("check") : nothing}</i>`,
  )}</span>
    <small class="home-aside">
      <b>${icon("flame")}<span data-streak>${num(streak)}</span></b> ${t("common.streak")}
      <span class="unseen">${today}</span>
    </small>`;
  // With no streak, a row of empty days would say nothing.
  return html`<button type="button" class="home-tile is-daily" data-action="daily" @click=${() => go("daily")}>
    <b>${t("common.daily")}</b>
    ${streak ? run() : html`<small>${today}</small>`} ${icon("chevron-right")}
  </button>`;
}

/** Once the last stage is won, it leads to the masters' series. @param {LadderSummary} ladder */
export function ladderTile({ highest, stage, rivals }) {
  const isAtTop = highest === STAGES.length;
  const stageName = `${t("common.ladder")}${t("common.colon")} ${t(`common.stage.${stage}`)}`;
  const [place, task, faces] = isAtTop
    ? [t("common.masters"), seriesLine(), ["white-div"]]
    : [stageName, castPair(rivals), rivals];
  const open = () => go(isAtTop ? "masters" : "ladder");
  return html`<button type="button" class="home-tile is-ladder" data-action="ladder" @click=${open}>
    <small>${place}</small>
    <b>${task}</b>
    <span class="home-aside theirs">${faces.map((rival) => portrait(rival))}</span>
    ${isAtTop || !highest ? nothing : stageBeads(highest, stage)} ${icon("chevron-right")}
  </button>`;
}

/** Only during the climb: under the series' "Deal 6 of 12" they would read as its deals.
 * @param {number} highest @param {number} stage */
function stageBeads(highest, stage) {
  return html`<span class="home-beads" aria-hidden="true">${STAGES.map(
    (step) =>
      html`<i class=${step <= highest ? "is-done" : step === stage ? "is-now" : ""}>${num(step)}</i>`,
  )}</span>`;
}

function seriesLine() {
  const { dealsDone, deals, best, isDivBeaten } = summaryOf("masters") ?? {};
  if (typeof dealsDone === "number")
    return t("common.masters.deal", { number: dealsDone + 1, deals });
  if (!isDivBeaten || !best) return t("common.masters.duel");
  return t(`common.masters.${best.verdict}`, { points: Math.abs(best.points) });
}

/** The motto, or once a stage is won, the title that it earned. @param {LadderSummary} ladder */
export function honour({ highest }) {
  if (summaryOf("masters")?.isDivBeaten)
    return html`<p class="home-honour is-champion">${t("common.champion")}</p>`;
  if (!highest) return html`<p>${t("common.motto")}</p>`;
  const stage = t(highest === STAGES.length ? "common.ladder" : `common.stage.${highest}`);
  return html`<p class="home-honour">${t("common.hero", { stage })}</p>`;
}
