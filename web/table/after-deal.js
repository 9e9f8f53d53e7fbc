// The screen after a deal: what happened, the new score, and what a player can do next.
import { suitDisc } from "../cards/suits.js";
import { say, t } from "../shell/i18n.js";
import { icon, iconButton } from "../shell/icon.js";
import { go } from "../shell/router.js";
import { button } from "../ui/button.js";
import { teamName } from "../ui/players.js";
import { outcomeClass, outcomeTitle } from "../ui/scores.js";
import { html, nothing } from "../vendor/lit-html.js";
import { scene, sceneClass, skipMotion } from "./scene.js";
import { newScore, sheetNotes } from "./score-sheet.js";
import { openSheetMenu } from "./sheet-menu.js";
import { sentence, whyPhrases } from "./words.js";

/** @import {Frame, ScoreSheet} from "../engine/protocol.js" */
/** @import {Controls} from "./types.js" */

/** @param {Frame} frame @param {ScoreSheet} sheet @param {Controls} controls */
export function afterDeal(frame, sheet, controls) {
  const { lineup, table } = frame;
  const { outcome, takers, trump, highlight, onward } = sheet;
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
      ${iconButton("more", t("sheet.more"), icon("menu"), () => openSheetMenu(frame, sheet, controls))}
      ${item ? iconButton(item.action, item.label, item.picture, item.open) : nothing}
      ${scene(lineup, highlight, title)} ${contract}
      <p id="why">${sentence(whyPhrases(sheet))}</p>
      ${note}
    </div>
    <div class="score-paper">
      ${newScore(lineup, sheet, lineup.isMatch ? table.target : null)}
      <div id="notes" class="score-notes" ?hidden=${!sheet.notes.length}>${sheetNotes(sheet)}</div>
      <div class="score-onward">
        <button type="button" class="button primary" data-action="continue" @click=${controls.onContinue}>
          ${t(`sheet.onward.${onward}`)}
        </button>
        ${reviewButton(controls.source.record(), frame, sheet)}
      </div>
    </div>
  </section>`;
}

/** @param {string | null} record @param {Frame} frame @param {ScoreSheet} sheet */
function reviewButton(record, { lineup, may }, sheet) {
  if (!record || !may.review) return nothing;
  const deal = sheet.deals.length - 1;
  // A practice deal's main button leads back to the first review, so this one must differ.
  const label = lineup.counts ? "sheet.review" : "sheet.reviewPractice";
  return button("review", icon("search"), t(label), () => go("review", { record, deal }));
}
