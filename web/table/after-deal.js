// What a player can do with a finished deal.
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { go } from "../shell/router.js";
import { button } from "../ui/button.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import {Frame, ScoreSheet} from "../engine/protocol.js" */

/** @param {string | null} record @param {Frame} frame @param {ScoreSheet} sheet */
export function afterDealActions(record, { lineup, may }, sheet) {
  if (!record || !(may.review || may.share)) return nothing;
  const deal = sheet.deals.length - 1;
  // A practice deal's main button leads back to the first review, so this one must differ.
  const label = lineup.kind === "practice" ? "sheet.reviewPractice" : "sheet.review";
  return html`<div class="button-row">
    ${may.review ? button("review", icon("search"), t(label), () => go("review", { record, deal })) : nothing}
    ${may.share ? button("share", icon("share-2"), t("sheet.share"), () => go("share", { record, deal })) : nothing}
  </div>`;
}
