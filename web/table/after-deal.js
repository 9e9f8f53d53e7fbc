// The screen after a deal: what happened, the new score, and what a player can do next.
import { suitDisc } from "../cards/suits.js";
import { say, t } from "../shell/i18n.js";
import { icon, iconButton } from "../shell/icon.js";
import { go, home } from "../shell/router.js";
import { button } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";
import { teamName } from "../ui/players.js";
import { outcomeClass, outcomeTitle } from "../ui/scores.js";
import { html, nothing } from "../vendor/lit-html.js";
import { openLastTrick } from "./menu.js";
import { scene, sceneClass, skipMotion } from "./scene.js";
import { dealsTable, newScore, sheetNotes, sums } from "./score-sheet.js";

/** @import {Frame, ScoreSheet} from "../engine/protocol.js" */
/** @import {Controls} from "./types.js" */

/** @param {Frame} frame @param {ScoreSheet} sheet @param {Controls} controls */
export function afterDeal(frame, sheet, controls) {
  const { lineup, table } = frame;
  const { outcome, takers, trump, why, highlight, onward } = sheet;
  const title = html`<h2 id="outcome" class=${outcomeClass(lineup, sheet)}>${outcomeTitle(lineup, sheet)}</h2>`;
  const contract =
    takers === null || trump === null
      ? nothing
      : html`<p class="score-contract">${suitDisc(trump)}<span>${say("sheet.takers", { team: teamName(lineup, takers) })}</span></p>`;
  const note = controls.game.sheetNote?.(controls.source.record());
  const item = controls.game.menuItem;
  return html`<section class="score-sheet ${note ? "has-note" : ""}" role="dialog" aria-modal="true" aria-labelledby="outcome"
    aria-describedby="why notes" data-outcome=${outcome} @pointerdown=${skipMotion}
    @click=${{ capture: true, handleEvent: controls.onSheetClick }}>
    <div class=${sceneClass(highlight)}>
      ${iconButton("home", t("common.home"), icon("house"), home)}
      ${item ? iconButton(item.action, item.label, item.picture, item.open) : nothing}
      ${scene(lineup, highlight, title)} ${contract}
      <p id="why">${t(`sheet.why.${why.code}`, why)}</p>
      ${note}
    </div>
    <div class="score-paper">
      ${newScore(lineup, sheet, lineup.isMatch ? table.target : null)}
      <div id="notes" class="score-notes" ?hidden=${!sheet.notes.length}>${sheetNotes(sheet)}</div>
      <div class="score-tools">${tools(frame, sheet, controls)}</div>
      <div class="score-onward">
        <button type="button" class="button primary" data-action="continue" @click=${controls.onContinue}>
          ${t(`sheet.onward.${onward}`)}
        </button>
        ${revisits(controls.source.record(), frame, sheet)}
      </div>
    </div>
  </section>`;
}

/** @param {Frame} frame @param {ScoreSheet} sheet @param {Controls} controls */
function tools(frame, sheet, { onUndo }) {
  const { lineup, table, may } = frame;
  const openSums = () =>
    openDialog(t("sheet.sums"), () => [
      sums(lineup, sheet),
      sheet.deals.length > 1 ? dealsTable(lineup, sheet.deals) : nothing,
    ]);
  const undo = html`<button type="button" class="button quiet" data-action="undo-last"
    title=${t("table.undoLast")} @click=${onUndo}>${icon("undo-2")}${t("sheet.undo")}</button>`;
  const lookAgain = () => openLastTrick(frame, t("sheet.row.last_trick"));
  return [
    button("sums", icon("calculator"), t("sheet.sums"), openSums, "quiet"),
    table.lastTrick.length
      ? button("eighth-trick", icon("layers"), t("sheet.row.last_trick"), lookAgain, "quiet")
      : nothing,
    may.undo ? undo : nothing,
  ];
}

/** @param {string | null} record @param {Frame} frame @param {ScoreSheet} sheet */
function revisits(record, { lineup, may }, sheet) {
  if (!record) return nothing;
  const deal = sheet.deals.length - 1;
  // A practice deal's main button leads back to the first review, so this one must differ.
  const label = lineup.counts ? "sheet.review" : "sheet.reviewPractice";
  return [
    may.review
      ? button("review", icon("search"), t(label), () => go("review", { record, deal }))
      : nothing,
    may.share
      ? button("share", icon("share-2"), t("sheet.share"), () => go("share", { record, deal }))
      : nothing,
  ];
}
