// The player's rank, from the summary that the engine left.
import { summaryOf } from "../engine/summaries.js";
import { t } from "../shell/i18n.js";
import { settings } from "../shell/settings.js";
import { html } from "../vendor/lit-html.js";

/** A greeting, until the coach has counted a deal. */
export function rankLine() {
  const { rank, dealsLeft } = (settings.coach && summaryOf("ledger")) || {};
  if (rank)
    return html`<p class="home-rank" data-rank=${rank}>${t("common.yourGrade")} <b>${t(`common.grade.${rank}`)}</b></p>`;
  if (dealsLeft) return html`<p class="home-rank">${t("common.gradeIn", { count: dealsLeft })}</p>`;
  return html`<p>${t("common.welcome")}</p>`;
}
