import { cardFace } from "../cards/card.js";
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

// No court cards: their figures would weigh on the first screen.
const EMBLEM = ["TC", "AD", "AS", "9H"];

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

/** @param {ReturnType<typeof stateOf>} save */
function homeView(save) {
  const hasMatch = save === "unfinished" || save === "unknown";
  const hasEnding = save === "finished" || save === "archived";
  const isNewcomer = readItem("lessons") === null;
  return html`<div class="home">
    <div class="home-hero rug">
      <div class="home-emblem">${EMBLEM.map((card) => cardFace({ card }))}</div>
      <h1 tabindex="-1">${t("common.title")}</h1>
    </div>
    <div class="home-menu">
      ${
        hasMatch
          ? html`<button type="button" class="button primary home-main" data-action="resume" @click=${() => go("table")}>
              ${icon("play")}${t("common.resume")}</button>`
          : nothing
      }
      ${hasEnding ? button("ending", icon("flag"), t("common.seeEnding"), () => go("table")) : nothing}
      <div class="home-starts">
        <button type="button" class="button ${hasMatch ? "" : "primary home-main"}" data-action="quick-play" @click=${() => startMatch({ isQuick: true })}>
          ${hasMatch ? nothing : icon("play")}${t("common.quickPlay")}
        </button>
        <button type="button" class="button" data-action="new-match" @click=${() => go("new-match")}>
          ${hasMatch ? nothing : icon("users")}${t("common.newMatch")}
        </button>
      </div>
      ${isNewcomer ? html`<button type="button" class="home-invitation" data-action="learn" @click=${() => go("lessons")}>${t("common.invitation")}${icon("chevron-right")}</button>` : nothing}
      <nav class="home-tiles">
        ${tile("lessons", icon("graduation-cap"))}
        ${tile("guide", icon("book-open"))} ${tile("challenges", icon("swords"))}
        ${tile("history", icon("history"))}
      </nav>
      <div class="home-foot">
        ${languageButton()}
        <div class="status"></div>
        ${iconButton("settings", t("common.settings"), icon("settings"), () => go("settings"))}
      </div>
    </div>
  </div>`;
}

/** @param {string} screen @param {unknown} picture */
function tile(screen, picture) {
  return html`<button type="button" data-action=${screen} @click=${() => go(screen)}>
    ${picture}${t(`common.${screen}`)}
  </button>`;
}
