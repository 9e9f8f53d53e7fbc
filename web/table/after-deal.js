// What a player can do with a finished deal.
import { t } from "../i18n.js";
import { go } from "../router.js";
import { icon } from "../ui/icon.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import {Frame, Sheet} from "./types.js" */

/** @param {string} record @param {Frame} frame @param {Sheet} sheet */
export function afterDealActions(record, { company }, sheet) {
  if (sheet.takers === null || company.kind === "lesson") return nothing;
  const deal = sheet.deals.length - 1;
  return html`<div class="button-row">
    <button type="button" class="button" data-action="review" @click=${() => go("review", { record, deal })}>
      ${icon("search")}${t("sheet.review")}
    </button>
    <button type="button" class="button" data-action="share" @click=${() => go("share", { record, deal })}>
      ${icon("share-2")}${t("sheet.share")}
    </button>
  </div>`;
}
