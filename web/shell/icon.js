import { icons } from "../vendor/icons.js";
import { html } from "../vendor/lit-html.js";

/** Call it with a literal name: the build ships only the icons that it finds named so.
 * @param {string} name */
export function icon(name) {
  return html`<svg class="icon icon-${name}" viewBox="0 0 24 24" aria-hidden="true">${icons[name]}</svg>`;
}

/** A button that shows only an icon.
 * @param {string} action its `data-action`
 * @param {string} label @param {unknown} picture @param {() => unknown} onClick */
export function iconButton(action, label, picture, onClick) {
  return html`<button type="button" class="icon-button" data-action=${action} aria-label=${label}
    title=${label} @click=${() => onClick()}>${picture}</button>`;
}
