// The player's result beside the other's, under who did better.
import { say, t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { html, nothing } from "../vendor/lit-html.js";
import { dealResult, senderName } from "./deal-result.js";

/** @import {Comparison} from "../engine/protocol.js" */

/** @param {Comparison} comparison */
export function comparisonView(comparison) {
  const { verdict, lead, mine, theirs } = comparison;
  const name = senderName(comparison);
  return html`<section class="hero rug" data-verdict=${verdict}>
      ${verdict === "ahead" ? icon("trophy") : icon("swords")}
      <h2>${say(`sharing.verdict.${theirs ? "rival" : "alone"}.${verdict}`, { name })}</h2>
      ${lead ? html`<p class="note">${t("sharing.lead", { lead })}</p>` : nothing}
    </section>
    <div class="challenge-results">
      ${dealResult("mine", t("common.you"), mine)}
      ${theirs ? dealResult("theirs", name, theirs) : nothing}
    </div>
    ${comparison.warnings.map(warning)}`;
}

/** Why two results may not be quite comparable. @param {string} cause */
export function warning(cause) {
  return html`<p class="warning" data-warning=${cause}>${icon("info")}${t(`sharing.${cause}`)}</p>`;
}
