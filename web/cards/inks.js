// Each suit's colour as a one-colour gradient, which forced dark mode leaves alone. See cards.css.
import { html, render } from "../vendor/lit-html.js";

const inkwell = (
  /** @type {string} */ suit,
) => html`<svg class="inks suit-${suit}" aria-hidden="true">
  <linearGradient id="ink-${suit}" gradientUnits="userSpaceOnUse"><stop stop-color="currentColor" /></linearGradient>
</svg>`;

export const inkwells = [..."SHDC"].map(inkwell);

// The build writes them into the guide's plain pages itself.
if (globalThis.document) render(inkwells, document.body.appendChild(document.createElement("div")));

/** A value for `fill` or `stroke`. @param {string} suit */
export function ink(suit) {
  return `url(#ink-${suit})`;
}
