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

/** @param {HTMLElement} root */
export function open(root) {
  const twoWays = html`<div class="way-foot">
    <div class="button-row">${entry("host-room", "button")}${entry("join-room", "button")}</div>
    <p class="muted"><b>${t("friends.new")}</b> ${t("friends.untried")}</p>
  </div>`;
  const ways = html`<div class="ways">
    ${wayView("onePhone", entry("one-phone", "way-entry", icon("chevron-right")))}
    ${wayView("ownPhones", nothing, twoWays)}
    ${wayView("realCards", entry("score-pad", "way-entry", icon("chevron-right")))}
  </div>`;
  const show = () => go("challenges");
  const challenges = button("challenges", icon("swords"), t("common.challenges"), show, "way-out");
  render(page(t("common.friends"), ways, challenges), root);
}

/** @param {keyof typeof PICTURES} name @param {unknown} wholeCard a button that covers the card
 * @param {unknown} foot */
function wayView(name, wholeCard, foot = nothing) {
  return html`<section class="way panel">
    <div class="way-words">
      <h2>${t(`friends.${name}`)}</h2>
      <p class="muted">${t(`friends.${name}.note`)}</p>
      ${wholeCard}
    </div>
    <div class="way-picture way-${name}" aria-hidden="true"><div>${PICTURES[name]()}</div></div>
    ${foot}
  </section>`;
}

/** @param {"one-phone" | "host-room" | "join-room" | "score-pad"} screen
 * @param {string} kind @param {unknown} arrow */
function entry(screen, kind, arrow = nothing) {
  return html`<button type="button" class=${kind} data-action=${screen} @click=${() => go(screen)}>
    ${t(`friends.go.${screen}`)}${arrow}
  </button>`;
}
