// Puts the table's parts in their places. Each has reserved space, so nothing ever shifts.
import { say, t } from "../i18n.js";
import { home } from "../router.js";
import { icon } from "../ui/icon.js";
import { html, nothing } from "../vendor/lit-html.js";
import { afterDealActions } from "./after-deal.js";
import { centre, seats } from "./carpet.js";
import { cover } from "./cover.js";
import { dock } from "./dock.js";
import { handView } from "./hand.js";
import { openHouseRules, openLastTrick, openMenu } from "./menu.js";
import { scoreSheet } from "./score-sheet.js";
import { raceBar, topBar } from "./top-bar.js";
import { promptPhrase } from "./words.js";

/** @import {Controls, Frame} from "./types.js" */

/** @param {Frame} frame @param {Controls} controls */
export function tableView(frame, controls) {
  const { hand, sheet, next } = frame;
  const { mode, remark, lifted, record } = controls;
  const prompt = promptPhrase(frame);
  return html`<div class="table ${mode.banner ? "has-banner" : ""}" data-next=${next} ?inert=${sheet !== null}>
      <h1 class="unseen">${t("common.title")}</h1>
      ${topBar(frame, () => openMenu(frame))} ${raceBar(frame)}
      ${mode.banner ? html`<div class="banner">${mode.banner(frame, controls.send)}</div>` : nothing}
      <div class="carpet">
        <div class="field rug">
          ${seats(frame)} ${centre(frame)} ${tools(frame, controls)}
          <p class="prompt ${remark ? "is-remark" : ""} ${next === "person" ? "is-own" : ""}">
            <span>${remark ?? (prompt ? say(...prompt) : nothing)}</span>
          </p>
        </div>
      </div>
      ${hand ? [dock(frame, lifted, controls.onBid), handView(frame, hand, lifted, controls)] : cover(frame, controls.onContinue)}
    </div>
    ${sheet && record ? scoreSheet(frame, sheet, afterDealActions(record, frame, sheet), controls.onContinue) : nothing}`;
}

/** Shown until the engine's first answer. */
export function waitingView() {
  return html`<div class="table-waiting">
    <h1 tabindex="-1">${t("table.settingUp")}</h1>
    <div class="status"></div>
    <button type="button" class="button quiet" @click=${home}>${t("common.home")}</button>
  </div>`;
}

/** @param {string} cause @param {() => void} onRetry */
export function failureView(cause, onRetry) {
  return html`<div class="table-waiting">
    <h1>${t("table.stopped")}</h1>
    <p role="alert">${cause}</p>
    <button type="button" class="button primary" data-action="retry" @click=${onRetry}>${t("common.retry")}</button>
    <button type="button" class="button quiet" @click=${home}>${t("common.home")}</button>
  </div>`;
}

/** @param {Frame} frame @param {Controls} controls */
function tools(frame, { mode, onHint, onUndo }) {
  /** @param {string} action @param {string} label @param {unknown} picture
   * @param {(click: MouseEvent) => void} onClick */
  const tool = (action, label, picture, onClick) => html`<button type="button"
    class="icon-button tool" data-action=${action} aria-label=${label} title=${label} @click=${onClick}>${picture}</button>`;
  const offersHint = frame.next === "person" && !mode.withoutHints;
  return html`
    ${frame.table.lastTrick.length ? tool("last-trick", t("table.lastTrick"), icon("layers"), () => openLastTrick(frame)) : nothing}
    ${
      frame.company.rules.length
        ? html`<button type="button" class="tool" data-action="house-rules" @click=${() => openHouseRules(frame)}>${t("rules.title")}</button>`
        : nothing
    }
    ${frame.canUndo ? tool("undo", t("table.undo"), icon("undo-2"), onUndo) : nothing}
    ${offersHint ? tool("hint", t("table.hint"), icon("lightbulb"), onHint) : nothing}`;
}
