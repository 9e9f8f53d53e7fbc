// The way to the puzzles, above the lessons. It needs no engine.

import { t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { go } from "../shell/router.js";
import { html, nothing } from "../vendor/lit-html.js";
import { puzzlesDue, puzzleWaits, today } from "./due.js";

export function startPuzzle({ replace = false } = {}) {
  go("table", { game: "puzzle", opening: { type: "start_puzzle", today: today() } }, { replace });
}

export function puzzleEntry() {
  const waits = puzzleWaits();
  if (!waits.length) return nothing;
  const count = puzzlesDue();
  const note = count
    ? t("progress.puzzles.due", { count })
    : t("progress.puzzles.later", { when: inDays(Math.min(...waits)) });
  const words = html`${icon("puzzle")}
    <span class="course-words"><b>${t("progress.puzzles")}</b><span class="muted">${note}</span></span>`;
  return html`<div class="course puzzles" data-due=${count}>
    ${
      count
        ? html`<button type="button" class="panel has-due" data-action="puzzles"
            @click=${() => startPuzzle()}>${words}${icon("chevron-right")}</button>`
        : html`<p class="panel">${words}</p>`
    }
  </div>`;
}

/** @param {number} days */
export function inDays(days) {
  return days === 1 ? t("progress.tomorrow") : t("progress.inDays", { days });
}
