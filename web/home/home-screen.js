import { watchDate } from "../daily/today.js";
import { summaryOf } from "../engine/summaries.js";
import { savedState } from "../match/saved.js";
import { startMatch } from "../match/start-match.js";
import { customs, t } from "../shell/i18n.js";
import { icon, iconButton } from "../shell/icon.js";
import { go } from "../shell/router.js";
import { button } from "../ui/button.js";
import { languageButton } from "../ui/language.js";
import { mountStatus } from "../ui/status-view.js";
import { html, nothing, render } from "../vendor/lit-html.js";
import { learnButton, nextLessonRow } from "./learning.js";
import { rankLine } from "./rank-line.js";
import { dailyTile, honour, ladderTile } from "./tiles.js";

export const styles = ["home/home"];

// A first visit is drawn before there is an engine to ask.
const LADDER_NOT_BEGUN = { highest: 0, stage: 1, rivals: ["bijan", "manijeh"] };

/** @param {HTMLElement} root */
export function open(root) {
  const visit = new AbortController();
  function draw() {
    if (!visit.signal.aborted) render(homeView(draw), root);
  }
  draw();
  for (const type of ["belot:stored", "storage"]) {
    addEventListener(type, draw, { signal: visit.signal });
  }
  watchDate(draw, visit.signal);
  const endStatus = mountStatus(/** @type {HTMLElement} */ (root.querySelector(".status")));
  return () => {
    visit.abort();
    endStatus();
  };
}

/** The bar is drawn on top but comes last, so that a keyboard reaches Play first.
 * @param {() => void} redraw */
function homeView(redraw) {
  const ladder = summaryOf("ladder") ?? LADDER_NOT_BEGUN;
  const { logo } = customs();
  return html`<div class="home">
    <div class="home-hero rug">
      <div class="jack-in-sun"></div>
      <div class="home-title">
        <h1 tabindex="-1" .style=${logo ? `background-image: url("${logo}")` : ""}><span class="unseen">${t("common.title")}</span></h1>
        ${honour(ladder)}
      </div>
    </div>
    <div class="home-menu">
      <div class="home-ways">${waysToPlay()}</div>
      ${nextLessonRow(ladder.highest > 0, redraw)}
      <div class="home-tiles">${dailyTile()} ${ladderTile(ladder)}</div>
      <nav class="home-places">
        ${screenButton("friends", icon("users"))} ${learnButton()}
        ${screenButton("history", icon("history"))}
      </nav>
    </div>
    <div class="status"></div>
    <div class="home-bar">
      ${rankLine()}
      ${languageButton()}
      ${iconButton("settings", t("common.settings"), icon("settings"), () => go("settings"))}
    </div>
  </div>`;
}

/** One big button, and the other ways beside it. */
function waysToPlay() {
  const state = savedState();
  const play = () => startMatch({ isQuick: true });
  const toTable = () => go("table");
  const setUp = () => go("new-match");
  const newMatch = button("new-match", icon("sliders-horizontal"), t("common.customMatch"), setUp);
  if (state === "unfinished" || state === "unknown") {
    const score = summaryOf("match");
    // With no label, a Persian zero reads as a dot.
    const isTold = score && (score.isAlone || score.ours + score.theirs > 0);
    const line = isTold && t(score.isAlone ? "common.score.alone" : "common.score.shared", score);
    const label = html`${t("common.resume")} ${line ? html`<small>${line}</small>` : nothing}`;
    return html`${button("resume", nothing, label, toTable, "primary")}
      ${button("quick-play", icon("zap"), t("common.quickPlay"), play)} ${newMatch}`;
  }
  return html`${button("quick-play", icon("play"), t("common.play"), play, "primary")} ${newMatch}
    ${state === "none" ? nothing : button("ending", icon("flag"), t("common.seeEnding"), toTable)}`;
}

/** @param {"friends" | "history"} screen @param {unknown} picture */
function screenButton(screen, picture) {
  return button(screen, picture, t(`common.${screen}`), () => go(screen));
}
