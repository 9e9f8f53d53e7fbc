import { html } from "../vendor/lit-html.js";

/** @param {string} action its `data-action` @param {unknown} picture @param {unknown} label
 * @param {() => unknown} onClick */
export function button(action, picture, label, onClick, kind = "") {
  return html`<button type="button" class="button ${kind}" data-action=${action}
    @click=${() => onClick()}>${picture}${label}</button>`;
}
