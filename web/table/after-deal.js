// What a player can do with a finished deal.
import { t } from "../i18n.js";
import { go } from "../router.js";
import { button } from "../ui/button.js";
import { icon } from "../ui/icon.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import {Frame, Sheet} from "./types.js" */

/** @param {string} record @param {Frame} frame @param {Sheet} sheet */
export function afterDealActions(record, { company }, sheet) {
  if (sheet.takers === null || company.kind === "lesson") return nothing;
  const deal = sheet.deals.length - 1;
  return html`<div class="button-row">
    ${button("review", icon("search"), t("sheet.review"), () => go("review", { record, deal }))}
    ${button("share", icon("share-2"), t("sheet.share"), () => go("share", { record, deal }))}
  </div>`;
}
