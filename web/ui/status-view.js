import { setStatus, watchStatus } from "../offline/status.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { dismissNotice, showNotice } from "../shell/notices.js";
import { html, nothing, render } from "../vendor/lit-html.js";
import { button } from "./button.js";

/** @import { Progress, Status } from "../offline/status.js" */

/** @type {Set<HTMLElement>} */
const mounted = new Set();

/** Keeps the status drawn in `element`, which then shows any problem in place of a notice.
 * @param {HTMLElement} element @param {(status: Status) => unknown} view
 * @returns {() => void} stops updating it */
export function mountStatus(element, view = offlineStatus) {
  const stop = watchStatus((status) => render(view(status), element));
  mounted.add(element);
  setStatus({});
  return () => {
    stop();
    if (mounted.delete(element)) setStatus({});
  };
}

/** On a screen with no status of its own, a problem appears as a notice. So does a wait for files. */
export function showProblemsEverywhere() {
  let wasAwaiting = false;
  watchStatus(({ awaited }) => {
    if (!awaited) dismissNotice("on-its-way");
    else if (!wasAwaiting) showNotice("on-its-way", "device.onItsWay");
    wasAwaiting = awaited > 0;
  });
  watchStatus(({ problem }) => {
    const isShown = [...mounted].some((element) => element.isConnected);
    if (!problem || isShown) return dismissNotice("problem");
    showNotice("problem", `device.problem.${problem.cause}`, {
      name: "retry",
      run: problem.retry,
    });
  });
}

/** "Loading", or else the download or the problem that holds the engine up.
 * @param {Status | null} status null for a wait that is not for the engine */
export function waitingStatus(status) {
  const isHeldUp = status && (!status.engine || status.awaited > 0);
  const line = html`<p class="status-line" role="status" data-status="loading">${t("common.loading")}</p>`;
  return html`<div class="device-status">${(isHeldUp && delay(status)) || line}</div>`;
}

/** The download, then whether the game works offline, or what went wrong; and Install.
 * @param {Status} status */
function offlineStatus(status) {
  const { install } = status;
  return html`<div class="device-status">${delay(status) ?? readiness(status)}
    ${install ? button("install", icon("download"), t("device.install"), install, "quiet") : nothing}</div>`;
}

/** The download's progress or a problem, if there is either. @param {Status} status */
function delay({ problem, download, engine }) {
  if (download && (engine || !download.isRest)) {
    const [done, total] = [download.done, download.total].map((bytes) => Math.round(bytes / 1000));
    return html`<label class="status-progress">
      ${t(progressText(download), { done, total })}
      <progress max=${download.total} value=${Math.round(download.done)}></progress>
    </label>`;
  }
  if (!problem) return null;
  return html`<div class="status-problem" data-problem=${problem.cause}>
    <p role="alert">${t(`device.problem.${problem.cause}`)}</p>
    ${button("retry", nothing, t("device.retry"), problem.retry)}
  </div>`;
}

/** @param {Progress} progress */
function progressText({ isRest, isBots }) {
  if (isBots) return "device.downloadingBots";
  return isRest ? "device.downloadingRest" : "device.downloading";
}

/** @param {Status} status */
function readiness({ engine, offline }) {
  if (engine && (offline === "partial" || offline === "no-bots")) {
    return html`<div class="status-problem" data-status=${offline}>
      <p role="status">${t(`device.offline.${offline}`)}</p>
      ${button("retry", nothing, t("device.retry"), () => dispatchEvent(new Event("belot:retry")))}
    </div>`;
  }
  const settled = engine && offline;
  const sign = offline === "ready" ? icon("circle-check") : icon("cloud-off");
  return html`<p class="status-line" role="status" data-status=${settled ?? "starting"}>
    ${settled ? sign : nothing} ${t(settled ? `device.offline.${offline}` : "device.starting")}
  </p>`;
}
