// A screen that must hear from the engine before it has anything to show.
import { t } from "../i18n.js";
import { mountStatus } from "../platform/status-view.js";
import { home } from "../router.js";
import { icon } from "../ui/icon.js";
import { page } from "../ui/page.js";
import { html, render } from "../vendor/lit-html.js";
import { refusalText } from "./refusals.js";

/** Shows the engine's status until `load` first draws, and the cause if it fails.
 * @param {HTMLElement} root @param {string} title
 * @param {(draw: (body: unknown) => void, signal: AbortSignal) => Promise<unknown>} load
 * @returns {() => void} the screen's cleanup */
export function loadPage(root, title, load) {
  const visit = new AbortController();
  render(page(title, html`<div class="status"></div>`), root);
  /** @type {(() => void) | null} */
  let endWaiting = mountStatus(/** @type {HTMLElement} */ (root.querySelector(".status")));
  const stopWaiting = () => {
    endWaiting?.();
    endWaiting = null;
  };
  /** @param {unknown} body */
  const draw = (body) => {
    stopWaiting();
    if (!visit.signal.aborted) render(page(title, body), root);
  };
  load(draw, visit.signal).catch((error) => visit.signal.aborted || draw(failure(error)));
  return () => {
    visit.abort();
    stopWaiting();
  };
}

/** @param {unknown} error */
export function failure(error) {
  return html`<div class="blank">
    ${icon("triangle-alert")}
    <p role="alert">${refusalText(error)}</p>
    <button type="button" class="button" data-action="home" @click=${home}>${t("common.home")}</button>
  </div>`;
}
