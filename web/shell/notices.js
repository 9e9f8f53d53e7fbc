// Warnings that stay on every screen until they are closed.

import { html, nothing, render } from "../vendor/lit-html.js";
import { t } from "./i18n.js";
import { icon, iconButton } from "./icon.js";

/** @typedef {{name: string, label?: string, run: () => void}} Action `label` is a string's key. */

/** @type {Map<string, {text: string, action?: Action, values?: Record<string, unknown>}>} */
const notices = new Map();

const shelf = /** @type {HTMLElement} */ (document.getElementById("notices"));

// Screens move down by this much, so that no notice covers a part of them.
new ResizeObserver(() => {
  const { classList, style } = document.documentElement;
  style.setProperty("--notices-height", `${notices.size && shelf.offsetHeight}px`);
  classList.toggle("has-notice", notices.size > 0);
}).observe(shelf);

// The language may have changed with the screen.
addEventListener("belot:screen", draw);
addEventListener("belot:unsaved", () => showNotice("unsaved", "device.unsaved"));
addEventListener("belot:saved", () => dismissNotice("unsaved"));

/**
 * @param {string} id
 * @param {string} text The key of a string.
 * @param {Action} [action]
 * @param {Record<string, unknown>} [values] for the string
 */
export function showNotice(id, text, action, values) {
  notices.set(id, { text, action, values });
  draw();
}

/** @param {string} id */
export function dismissNotice(id) {
  if (notices.delete(id)) draw();
}

function draw() {
  const views = [...notices].map(
    ([id, { text, action, values }]) => html`<div class="notice" data-notice=${id}>
      <p role="alert">${t(text, values)}</p>
      ${action ? button(action) : nothing} ${id === "problem" ? nothing : closeButton(id)}
    </div>`,
  );
  render(views, shelf);
}

/** @param {Action} action */
function button({ name, label = `device.${name}`, run }) {
  return html`<button class="button" data-action=${name} @click=${run}>${t(label)}</button>`;
}

/** @param {string} id */
function closeButton(id) {
  return iconButton("dismiss", t("common.close"), icon("x"), () => dismissNotice(id));
}
