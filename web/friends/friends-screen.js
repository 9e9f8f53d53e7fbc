// The ways to play with people who are in the same room, and the way to deals sent from afar.

import { t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { go } from "../shell/router.js";
import { button } from "../ui/button.js";
import { page } from "../ui/page.js";
import { html, nothing, render } from "../vendor/lit-html.js";
import { PICTURES } from "./pictures.js";

export const strings = ["friends"];
export const styles = ["friends/friends"];

/** @typedef {{name: keyof typeof PICTURES, screens: string[], isUntried?: boolean}} Way */

/** A screen's name is also its button's `data-action`. @type {Way[]} */
const WAYS = [
  { name: "onePhone", screens: ["one-phone"] },

  { name: "ownPhones", screens: ["host-room", "join-room"], isUntried: true },

  { name: "realCards", screens: ["score-pad"] },
];

/** @param {HTMLElement} root */
export function open(root) {
  const ways = WAYS.filter(({ screens }) => screens.length).map(wayView);
  const show = () => go("challenges");
  const challenges = button("challenges", icon("swords"), t("common.challenges"), show, "way-out");
  render(page(t("common.friends"), html`<div class="ways">${ways}</div>`, challenges), root);
}

/** @param {Way} way */
function wayView({ name, screens, isUntried }) {
  return html`<section class="way panel">
    <div class="way-words">
      <h2>${t(`friends.${name}`)}</h2>
      <p class="muted">${t(`friends.${name}.note`)}</p>
      ${screens.length === 1 ? wholeCardButton(screens[0]) : nothing}
    </div>
    <div class="way-picture way-${name}" aria-hidden="true"><div>${PICTURES[name]()}</div></div>
    ${
      screens.length > 1
        ? html`<div class="way-foot">
          <div class="button-row">${screens.map((screen) => entry(screen, "button"))}</div>
          ${isUntried ? html`<p class="muted"><b>${t("friends.new")}</b> ${t("friends.untried")}</p>` : nothing}
        </div>`
        : nothing
    }
  </section>`;
}

/** @param {string} screen */
function wholeCardButton(screen) {
  return entry(screen, "way-entry", icon("chevron-right"));
}

/** @param {string} screen @param {string} kind @param {unknown} arrow */
function entry(screen, kind, arrow = nothing) {
  return html`<button type="button" class=${kind} data-action=${screen} @click=${() => go(screen)}>
    ${t(`friends.go.${screen}`)}${arrow}
  </button>`;
}
