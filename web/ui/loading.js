// A screen that must hear from the engine before it has anything to show.
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { home } from "../shell/router.js";
import { html, render } from "../vendor/lit-html.js";
import { errorText } from "./errors.js";
import { page } from "./page.js";
import { mountStatus } from "./status-view.js";

/** Shows the engine's status until `load` first draws, and the cause if it fails.
 * @param {HTMLElement} root @param {string} title
 * @param {(draw: (body: unknown) => void, signal: AbortSignal) => Promise<unknown>} load
 * @returns {() => void} the screen's cleanup */
export function loadPage(root, title, load, explain = errorText) {
  const visit = new AbortController();
  render(page(title, html`<div class="status"></div>`), root);
  const endWaiting = mountStatus(/** @type {HTMLElement} */ (root.querySelector(".status")));
  /** @param {unknown} body */
  const draw = (body) => visit.signal.aborted || render(page(title, body), root);
  load(draw, visit.signal).catch((error) => visit.signal.aborted || draw(failure(explain(error))));
  return () => {
    visit.abort();
    endWaiting();
  };
}

/** @param {string} cause */
export function failure(cause) {
  return html`<div class="blank">
    ${icon("triangle-alert")}
    <p role="alert">${cause}</p>
    <button type="button" class="button" data-action="home" @click=${home}>${t("common.home")}</button>
  </div>`;
}
