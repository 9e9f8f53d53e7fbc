import { setStatus, watchStatus } from "../offline/status.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { dismissNotice, showNotice } from "../shell/notices.js";
import { html, nothing, render } from "../vendor/lit-html.js";

/** @import { Status } from "../offline/status.js" */

/** @type {Set<HTMLElement>} */
const mounted = new Set();

/**
 * Show the download, then whether the game works offline, or what went wrong; and Install.
 * @param {HTMLElement} element
 * @returns {() => void} Stops updating it.
 */
export function mountStatus(element) {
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

/** @param {Status} status */
function view(status) {
  const install = html`<button class="button quiet" data-action="install" @click=${status.install}>
    ${icon("download")} ${t("device.install")}
  </button>`;
  return html`<div class="device-status">${state(status)} ${status.install ? install : nothing}</div>`;
}

/** @param {Status} status */
function state({ problem, download, engine, offline }) {
  if (download && (engine || !download.isRest)) {
    const amounts = { done: kilobytes(download.done), total: kilobytes(download.total) };
    return html`<label class="status-progress">
      ${t(download.isRest ? "device.downloadingRest" : "device.downloading", amounts)}
      <progress max=${download.total} value=${Math.round(download.done)}></progress>
    </label>`;
  }
  if (problem) {
    return html`<div class="status-problem" data-problem=${problem.cause}>
      <p role="alert">${t(`device.problem.${problem.cause}`)}</p>
      <button class="button" data-action="retry" @click=${problem.retry}>${t("device.retry")}</button>
    </div>`;
  }
  if (engine && offline === "partial") {
    const retry = () => dispatchEvent(new Event("belot:retry"));
    return html`<div class="status-problem" data-status="partial">
      <p role="status">${t("device.offline.partial")}</p>
      <button class="button" data-action="retry" @click=${retry}>${t("device.retry")}</button>
    </div>`;
  }
  const settled = engine && offline;
  const sign = offline === "ready" ? icon("circle-check") : icon("cloud-off");
  return html`<p class="status-line" role="status" data-status=${settled ?? "starting"}>
    ${settled ? sign : nothing} ${t(settled ? `device.offline.${offline}` : "device.starting")}
  </p>`;
}

/** @param {number} bytes */
function kilobytes(bytes) {
  return Math.round(bytes / 1000);
}
