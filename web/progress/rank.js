// The rank, and the player on one scale with the bots. The engine counts; this draws.
import { num, t } from "../shell/i18n.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import {RankPicture, ScaleMark} from "../engine/protocol.js" */

/** @param {RankPicture} picture */
export function rankView({ rank, ranks, dealsLeft, recentDeals, toRise, scale }) {
  const steps = Array.from({ length: ranks }, (_, step) => step < (rank ?? 0));
  return html`<section class="panel stats" data-figures="rank">
    <h2>${t("progress.rank")}${rank ? html`<span>${t(`common.grade.${rank}`)}</span>` : nothing}</h2>
    <div class="rank-steps" role="img" aria-label=${rank ? t("progress.rank.step", { rank, ranks }) : t("progress.rank.none")}>
      ${steps.map((isReached) => html`<i class=${isReached ? "is-reached" : ""}></i>`)}
    </div>
    ${rank ? nothing : html`<p data-deals-left=${dealsLeft}>${t("progress.rank.left", { count: dealsLeft })}</p>`}
    <p class="muted note">${t(rank ? "progress.rank.scale" : "progress.rank.how", { count: recentDeals })}</p>
    ${scale.map(markView)}
    ${rank && toRise !== null ? html`<p class="note">${t("progress.rank.next", { name: t(`common.grade.${rank + 1}`), points: toRise })}</p>` : nothing}
  </section>`;
}

/** @param {ScaleMark} mark */
function markView({ who, lost, share }) {
  return html`<p class="rank-mark" data-who=${who}>
    <span>${t(who === "you" ? "common.you" : `sharing.level.${who}`)}</span>
    <b>${lost ? num(lost) : t("progress.rank.nothing")}</b>
    <i .style=${`--share: ${share}`}></i>
  </p>`;
}
