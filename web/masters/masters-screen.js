// Twelve deals against the expert. Until the White Div is beaten, each series is a duel with him.

import { dealPanel, leadLabel, leadSign, leadWords } from "../daily/results.js";
import { ask } from "../engine/ask.js";
import { chance } from "../engine/chance.js";
import { SHARING_STRINGS, SHARING_STYLES } from "../sharing/assets.js";
import { num, t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { go, setParams } from "../shell/router.js";
import { playTune } from "../table/effects.js";
import { button } from "../ui/button.js";
import { toastError } from "../ui/errors.js";
import { loadPage } from "../ui/loading.js";
import { portrait } from "../ui/portrait.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import {Duel, SeriesPicture} from "../engine/protocol.js" */
/** @typedef {{series?: string | null, deal?: number, wasAtTable?: boolean}} Wanted */

export const strings = [...SHARING_STRINGS, "daily", "masters"];
export const styles = [...SHARING_STYLES, "daily/daily", "masters/masters"];

/** @param {HTMLElement} root @param {Wanted} params */
export function open(root, { series, deal, wasAtTable }) {
  return loadPage(root, t("common.masters"), async ({ draw, fail, signal }) => {
    /** @param {Wanted} wanted */
    async function show(wanted) {
      const { data } = await ask({ type: "masters_series", ...wanted });
      if (signal.aborted) return null;
      setParams(wanted);
      const choose = (/** @type {number} */ deal) =>
        show({ series: data.series, deal }).catch(fail);
      draw(seriesView(data, choose, () => play(data.deals).catch(toastError)));
      return data;
    }

    /** @param {number} deals */
    async function play(deals) {
      const { data: place } = await ask({ type: "begin_series", ...chance() });
      if (signal.aborted) return;
      setParams({ series: place.series, wasAtTable: true });
      go("table", { game: "masters", ...place, deals });
    }

    const shown = await show({ series, deal });
    if (wasAtTable && (shown?.duel?.state === "won" || shown?.isNewBest)) playTune("victory");
  });
}

/** @param {SeriesPicture} picture @param {(deal: number) => unknown} choose @param {() => unknown} play */
function seriesView(picture, choose, play) {
  const { duel, shown, best, next, lead, isNewBest, hasAnother } = picture;
  const isVictory = duel?.state === "won";
  return html`<section class="hero rug masters-hero" data-duel=${duel?.state ?? nothing}>
      ${duel ? duelNews(duel, picture) : seriesNews(picture)}
      ${marks(picture, choose)}
      ${lead && !isVictory ? html`<p class="note" data-series-lead><b>${leadWords(lead)}</b></p>` : nothing}
      ${best && (next !== null || best.points !== lead?.points) ? html`<p class="chip" data-best>${t(`masters.best.${best.verdict}`, { points: Math.abs(best.points) })}</p>` : nothing}
      ${isNewBest ? html`<p class="chip" data-best>${t("masters.newBest")}</p>` : nothing}
    </section>
    ${hasAnother && next !== null ? html`<p class="note">${t("masters.waiting")}</p>` : nothing}
    ${shown ? dealPanel(shown) : nothing}
    <p class="muted note">${t(isVictory ? "masters.hereafter" : "masters.rules")}</p>
    <div class="page-foot daily-foot">${button("start", icon("play"), playLabel(picture), play, "primary")}</div>
    ${button("ladder", icon("star"), t("masters.toLadder"), () => go("ladder"))}`;
}

/** @param {Duel} duel @param {SeriesPicture} picture */
function duelNews(duel, { deals, leads }) {
  const { state } = duel;
  const figures = { ...duel, deals };
  if (state === "won")
    return html`<div class="masters-dawn" aria-hidden="true">
        ${icon("crown")}${portrait("white-div", "dismayed")}
      </div>
      <h2>${t("common.champion")}</h2>
      <p class="note"><b>${t("masters.duel.won", figures)}</b></p>`;
  const isLost = state === "lost" || state === "outOfReach";
  return html`<div class="masters-rival theirs">
      ${portrait("white-div", isLost ? "pleased" : state === "safe" ? "dismayed" : "calm")}
      <h2>${t("common.masters.duel")}</h2>
    </div>
    <p class="note">${t(`masters.duel.${leads.length ? state : "task"}`, figures)}</p>`;
}

/** @param {SeriesPicture} picture */
function seriesNews({ next, lead, deals }) {
  if (lead && next === null) return html`<h2>${t(`daily.verdict.${lead.verdict}`)}</h2>`;
  return html`<h2>${t("masters.task", { deals })}</h2>`;
}

/** A finished deal opens below. @param {SeriesPicture} picture @param {(deal: number) => unknown} choose */
function marks({ deals, leads, shown }, choose) {
  /** @param {number} number */
  function mark(number) {
    const lead = leads.at(number);
    return html`<button type="button" data-lead=${lead?.verdict ?? "open"} dir="ltr"
      aria-label=${leadLabel(lead, number)} aria-pressed=${number === shown?.number}
      ?disabled=${!lead || !shown} @click=${() => choose(number)}>${lead ? leadSign(lead) : num(number + 1)}</button>`;
  }
  return html`<div class="masters-marks">${Array.from({ length: deals }, (_, number) => mark(number))}</div>`;
}

/** @param {SeriesPicture} picture */
function playLabel({ series, next, isBegun, hasAnother, duel, deals }) {
  if (next !== null)
    return t(isBegun ? "daily.resume" : "masters.play", { number: next + 1, deals });
  if (hasAnother) return t("masters.other");
  if (!series) return t("masters.accept");
  return t(duel?.state === "lost" ? "masters.again" : "masters.new");
}
