// Puts the table's parts in their places. Each has reserved space, so nothing ever shifts.
import { say, t } from "../shell/i18n.js";
import { icon, iconButton } from "../shell/icon.js";
import { home } from "../shell/router.js";
import { html, nothing } from "../vendor/lit-html.js";
import { afterDeal } from "./after-deal.js";
import { centre, seats } from "./carpet.js";
import { cover } from "./cover.js";
import { dock } from "./dock.js";
import { handView } from "./hand.js";
import { openHouseRules, openLastTrick, openMenu } from "./menu.js";
import { raceBar, topBar } from "./top-bar.js";
import { promptPhrase } from "./words.js";

/** @import {Frame} from "../engine/protocol.js" */
/** @import {Controls} from "./types.js" */

/** @param {Frame} frame @param {Controls} controls */
export function tableView(frame, controls) {
  const { hand, sheet, phase } = frame;
  const { mode, remark, lifted } = controls;
  const prompt = phase === "cover" ? null : promptPhrase(frame);
  return html`<div class="table ${mode.banner ? "has-banner" : ""}" data-next=${phase} ?inert=${sheet !== null}>
      <h1 class="unseen">${t("common.title")}</h1>
      ${topBar(frame, () => openMenu(frame, mode.link))} ${raceBar(frame)}
      ${mode.banner ? html`<div class="banner">${mode.banner(frame, controls.send)}</div>` : nothing}
      <div class="carpet">
        <div class="field rug">
          ${seats(frame)} ${centre(frame)} ${corners(frame)}
          <p class="prompt ${remark ? "is-remark" : ""} ${phase === "person" ? "is-own" : ""}">
            <span>${remark ?? (prompt ? say(...prompt) : nothing)}</span>
          </p>
        </div>
      </div>
      ${hand ? [dock(frame, controls), handView(frame, hand, lifted, controls)] : cover(frame, controls)}
    </div>
    ${sheet ? afterDeal(frame, sheet, controls) : nothing}`;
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

/** @param {Frame} frame */
function corners(frame) {
  const lastTrick = iconButton("last-trick", t("table.lastTrick"), icon("layers"), () =>
    openLastTrick(frame),
  );
  const houseRules = html`<button type="button" data-action="house-rules"
    @click=${() => openHouseRules(frame)}>${t("rules.title")}</button>`;
  return [
    frame.table.lastTrick.length ? lastTrick : nothing,
    frame.lineup.rules.length ? houseRules : nothing,
  ];
}
