import { startMatch } from "../match/start-match.js";
import { t } from "../shell/i18n.js";
import { icon, iconButton } from "../shell/icon.js";
import { go } from "../shell/router.js";
import { readItem } from "../storage/items.js";
import { loadMatch, stateOf } from "../storage/saved-match.js";
import { button } from "../ui/button.js";
import { languageButton } from "../ui/language.js";
import { mountStatus } from "../ui/status-view.js";
import { html, nothing, render } from "../vendor/lit-html.js";

export const styles = ["home/home"];

/** @param {HTMLElement} root */
export function open(root) {
  const draw = () => render(homeView(stateOf(loadMatch())), root);
  draw();
  const visit = new AbortController();
  for (const type of ["belot:summary", "storage"]) {
    addEventListener(type, draw, { signal: visit.signal });
  }
  const endStatus = mountStatus(/** @type {HTMLElement} */ (root.querySelector(".status")));
  return () => {
    visit.abort();
    endStatus();
  };
}

/** The bar is drawn on top but comes last, so that a keyboard reaches Play first.
 * @param {ReturnType<typeof stateOf>} save */
function homeView(save) {
  const isNewcomer = readItem("lessons") === null;
  return html`<div class="home">
    <div class="home-hero rug">
      <div class="jack-in-sun"></div>
      <div class="home-title">
        <h1 tabindex="-1"><span class="unseen">${t("common.title")}</span></h1>
        <p>${t("common.motto")}</p>
      </div>
    </div>
    <div class="home-menu">
      ${waysToPlay(save)} ${isNewcomer ? invitation() : nothing}
      <nav class="home-tiles">
        ${tile("lessons", icon("graduation-cap"))} ${tile("guide", icon("book-open"))}
        ${tile("challenges", icon("swords"))} ${tile("history", icon("history"))}
      </nav>
    </div>
    <div class="status"></div>
    <div class="home-bar">
      <p>${t("common.welcome")}</p>
      ${languageButton()}
      ${iconButton("settings", t("common.settings"), icon("settings"), () => go("settings"))}
    </div>
  </div>`;
}

/** One big button, and a row of the other ways. @param {ReturnType<typeof stateOf>} save */
function waysToPlay(save) {
  const hasMatch = save === "unfinished" || save === "unknown";
  const hasEnding = save === "finished" || save === "archived";
  const play = () => startMatch({ isQuick: true });
  const toTable = () => go("table");
  return html`${hasMatch ? button("resume", icon("play"), t("common.resume"), toTable, "primary") : nothing}
    ${hasMatch ? nothing : button("quick-play", icon("play"), t("common.play"), play, "primary")}
    <div class="button-row ${hasMatch || hasEnding ? "is-full" : ""}">
      ${hasMatch ? button("quick-play", icon("zap"), t("common.quickPlay"), play) : nothing}
      ${button("new-match", icon("sliders-horizontal"), t("common.newMatch"), () => go("new-match"))}
      ${button("friends", icon("users"), t("common.friends"), () => go("friends"))}
      ${hasEnding ? button("ending", icon("flag"), t("common.seeEnding"), toTable) : nothing}
    </div>`;
}

function invitation() {
  return html`<button type="button" class="home-invitation" data-action="learn" @click=${() => go("lessons")}>
    <span><b>${t("common.invitation")}</b> <span>${t("common.invitation.note")}</span></span>
    ${icon("chevron-right")}
  </button>`;
}

/** @param {string} screen @param {unknown} picture */
function tile(screen, picture) {
  return button(screen, picture, t(`common.${screen}`), () => go(screen));
}
