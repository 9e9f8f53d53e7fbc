// What the coach has to say on a score sheet, and on a match's result.
import { moveName } from "../cards/notation.js";
import { hasString, num, say, t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { go } from "../shell/router.js";
import { html, nothing } from "../vendor/lit-html.js";
import { judge, liveReport } from "./judge.js";

/** @import {Costly, MatchReport, NamedChoice, ReviewPlace} from "../engine/protocol.js" */
/** @import {ReportView} from "./judge.js" */
/** @import {Game} from "../table/types.js" */

export const REPORT_STRINGS = ["progress"];
export const REPORT_STYLES = ["progress/reports"];

/** A match's table, with its people's choices judged. @param {Game} game @returns {Game} */
export function coached(game) {
  let wasBotsTurn = false;
  return {
    ...game,
    sheetNote: (record) => liveReport(record, dealView),
    onRest(frame, record) {
      if (!wasBotsTurn) judge(record);
      wasBotsTurn = frame.phase === "step";
      return game.onRest?.(frame, record);
    },
  };
}

/** @param {string} record */
export function turningPoint(record) {
  return liveReport(record, matchView);
}

/** @type {ReportView} */
function dealView(report, record, isEarly) {
  const praised = report?.deal?.praised;
  return html`<div class="report-deal" aria-live="polite">
    ${praised ? html`<p data-praise=${praised.action}>${icon("star")}${praiseText(praised)}</p>` : nothing}
    ${dealLine(report, record, isEarly)}
  </div>`;
}

/** @type {ReportView} */
function dealLine(report, record, isEarly) {
  if (report && !report.deal) return nothing;
  if (!report?.deal?.isJudged) return html`<p data-costly="pending">${t("progress.checking")}</p>`;
  const { costly } = report.deal;
  if (!costly) return html`<p data-costly="0">${icon("check")}${t("progress.clean")}</p>`;
  // A review is about one person, so a shared phone names no total.
  const cost = () =>
    report.isShared
      ? say("progress.costliest", { loss: loss(costly.worst) })
      : say("progress.costly", { count: costly.count, loss: loss(costly.points) });
  return html`<button type="button" data-action="costly" data-costly=${costly.count}
    @click=${() => review(record, costly.place)}>
    <span>${isEarly ? adviceText(costly) : cost()}</span>${icon("chevron-right")}
  </button>`;
}

/** @param {NamedChoice} choice */
function praiseText({ action, trick }) {
  const what = trick ? "card" : action === "pass" ? "pass" : "take";
  return t(`sheet.praise.${what}`, { choice: moveName(action), trick });
}

/** A stored kind may come from a release that had others. @param {Costly} costly */
function adviceText({ kind, better: { action, trick } }) {
  const key = hasString(`sheet.advice.${kind}`) ? `sheet.advice.${kind}` : "sheet.advice.trumps";
  return t(key, { choice: moveName(action), trick });
}

/** @type {ReportView} */
function matchView(report, record, isEarly) {
  if (!report?.turningPoint) return html`<div class="report-match"></div>`;
  const { number, ledThroughout, scores, place } = report.turningPoint;
  const why = t(`progress.turning.${ledThroughout ? "best" : "lead"}`, {
    winners: scores[0],
    losers: scores[1] || t("progress.turning.nil"), // A lone Persian zero reads as a dot.
  });
  return html`<div class="report-match">
    ${row("turning-point", t("progress.turning", { number }), why, () => review(record, place))}
    ${costliestRow(report, record, isEarly)}
  </div>`;
}

/** @param {MatchReport} report @param {string} record @param {boolean} [isEarly] */
function costliestRow({ match }, record, isEarly) {
  if (!match) return nothing;
  const { isJudged, costly } = match;
  if (!isJudged) return html`<p data-costly="pending">${t("progress.checking")}</p>`;
  if (!costly) return html`<p data-costly="0">${icon("check")}${t("progress.cleanMatch")}</p>`;
  const title = isEarly
    ? t("sheet.toLearnFrom")
    : say("progress.costliest", { loss: loss(costly.worst) });
  const where = t("progress.inDeal", { number: costly.place.deal + 1 });
  return row("costly", title, where, () => review(record, costly.place));
}

/** @param {string} action @param {unknown} title @param {string} note @param {() => void} open */
function row(action, title, note, open) {
  return html`<button type="button" data-action=${action} @click=${open}>
    <span><b>${title}</b><small>${note}</small></span>${icon("chevron-right")}
  </button>`;
}

/** @param {number} points */
function loss(points) {
  return html`<bdi class="loss" dir="ltr">−${num(points)}</bdi>`;
}

/** @param {string} record @param {ReviewPlace} place */
function review(record, place) {
  go("review", { record, ...place });
}
