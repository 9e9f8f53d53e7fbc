// The one way for a screen to wait for what it shows, and to fail.
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { home, reopen } from "../shell/router.js";
import { html, nothing, render } from "../vendor/lit-html.js";
import { button } from "./button.js";
import { errorText, mayRetryHelp } from "./errors.js";
import { languageButton } from "./language.js";
import { page } from "./page.js";
import { mountStatus, waitingStatus } from "./status-view.js";

/**
 * @typedef {object} Visit One showing of a screen. Once it is left, nothing more is drawn.
 * @property {HTMLElement} root
 * @property {AbortSignal} signal aborted when the screen is left
 * @property {(body: unknown) => void} draw puts it under the screen's title
 * @property {(error: unknown) => void} fail draws the failure view instead
 */

/** Says that the screen is loading until `load` first draws, and the cause if it fails.
 * @param {HTMLElement} root @param {string} title @param {(visit: Visit) => Promise<unknown>} load
 * @param {object} [options]
 * @param {(error: unknown) => unknown} [options.action] the screen's own, for the failure view
 * @param {boolean} [options.offersLanguage] as a link may bring someone who cannot read this one
 * @param {boolean} [options.needsEngine] if not, the engine's download is not the cause of a wait
 * @param {unknown} [options.tool] at the end of the page's bar
 * @returns {() => void} the screen's cleanup */
export function loadPage(root, title, load, options = {}) {
  const { action, offersLanguage, needsEngine = true, tool } = options;
  const leaving = new AbortController();
  const { signal } = leaving;
  const language = offersLanguage
    ? html`<div class="button-row">${languageButton()}</div>`
    : nothing;
  const status = document.createElement("div");
  render(page(title, [status, language], tool), root);
  const endWaiting = mountStatus(status, (now) => waitingStatus(needsEngine ? now : null));
  /** @param {unknown} body */
  function draw(body) {
    endWaiting();
    if (!signal.aborted) render(page(title, body, tool), root);
  }
  /** @param {unknown} error */
  const fail = (error) => draw([failureView(error, { action: action?.(error) }), language]);
  signal.addEventListener("abort", endWaiting);
  load({ root, signal, draw, fail }).then(endWaiting, fail);
  return () => leaving.abort();
}

/** The cause, Retry, the screen's own `action` and the way Home. Unless the screen has its own
 * `retry`, that opens it afresh, and is offered only where it can help.
 * @param {unknown} error @param {{retry?: () => unknown, action?: unknown}} [ways] */
export function failureView(error, { retry, action } = {}) {
  const again = retry ?? (mayRetryHelp(error) && reopen);
  return html`<div class="blank" data-failure>
    ${icon("triangle-alert")}
    <p role="alert">${errorText(error)}</p>
    ${again ? button("retry", nothing, t("common.retry"), again, "primary") : nothing} ${action}
    ${button("home", nothing, t("common.home"), home)}
  </div>`;
}
