// Wins, contracts and luck. The engine counts; this draws.
import { cardFace } from "../cards/card.js";
import { ask } from "../engine/ask.js";
import { countHistory } from "../match/archived.js";
import { language, num, t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { html, nothing, svg } from "../vendor/lit-html.js";

/** @import {Luck, RankLuck, Ratio, Statistics} from "../engine/protocol.js" */

const MARKS = { opponents: { y: 25, r: 4 }, partner: { y: 25, r: 3 }, you: { y: 10, r: 8 } };

/** @param {number} matches @param {AbortSignal} signal @param {(share: number) => void} onProgress */
export async function loadStatistics(matches, signal, onProgress) {
  await countHistory(signal, matches, (counted) => onProgress(counted / matches));
  return (await ask({ type: "statistics" })).data;
}

/** @param {Statistics | null} statistics null until a match has been played alone
 * @param {unknown} records their panel */
export function statisticsView(statistics, records) {
  if (!statistics)
    return html`<div class="blank">${icon("chart-column")}<p>${t("history.playAlone")}</p></div>`;
  const { wins, together, levels, contracts, luck } = statistics;
  return html`<section class="panel stats ours" data-figures="wins">
      <h2>${t("history.wins")}<span>${t("history.ratio", wins)}</span></h2>
      ${levels.map((ratio) =>
        bar(
          t(`sharing.level.${ratio.level}`),
          ratio,
          ratio.assisted ? t("history.assistedWins", ratio) : "",
        ),
      )}
    </section>
    ${records} ${luckView(luck)}
    <section class="panel stats" data-figures="contracts">
      <h2>${t("history.contracts")}</h2>
      ${contracts.map((ratio) => html`<div class=${ratio.side}>${bar(t(`history.takers.${ratio.takers}`), ratio)}</div>`)}
    </section>
    ${together ? html`<p class="muted note">${t("history.togetherApart", { together })}</p>` : nothing}`;
}

/** @param {string} label @param {Ratio} ratio */
function bar(label, ratio, note = "") {
  return html`<div class="stats-ratio">
    <p><span>${label}</span><span class="muted">${t("history.ratio", ratio)}</span><b>${percent(ratio.share)}</b></p>
    <svg class="stats-gauge" height="12" aria-hidden="true">
      <rect class="stats-gauge-track" width="100%" height="12" rx="3" />
      <rect class="stats-gauge-fill" width="${100 * (ratio.share ?? 0)}%" height="12" rx="3" />
    </svg>
    ${note ? html`<small class="muted">${note}</small>` : nothing}
  </div>`;
}

/** @param {Luck} luck */
function luckView(luck) {
  const confidence = percent(luck.confidence);
  return html`<details class="panel" data-figures="luck">
    <summary class="luck-verdict" data-action="luck">${t(`history.luck.${luck.verdict}`)}</summary>
    <div class="stats">
      <p class="muted note">${t("history.luck.range", { ...luck, confidence })}</p>
      <p class="luck-key" aria-hidden="true">
        ${["you", "partner", "opponents", "chance"].map((mark) => html`<span class="is-${mark}">${t(`history.key.${mark}`)}</span>`)}
      </p>
      ${luck.ranks.map((rank) => rankView(rank, luck))}
      <details>
        <summary>${t("history.luck.how")}</summary>
        <p class="muted note">${t("history.luck.shuffle")}</p>
        <p class="muted note">${t("history.luck.method")}</p>
        <p class="muted note">${t("history.luck.swap")}</p>
      </details>
    </div>
  </details>`;
}

/** @param {RankLuck} luck @param {Luck} range */
function rankView({ rank, card, count, of, share, verdict, seats, gauge }, { low, high }) {
  return html`<div class="luck-rank" data-luck=${rank} data-verdict=${verdict}>
    ${cardFace({ card })}
    <div>
      <p>
        <span>${t(`history.rank.${rank}`)} <b data-count>${num(count)}</b> ${t("history.outOf", { of })}</span>
        <small class="muted">${t(`history.verdict.${verdict}`, { share: percent(share) })}</small>
      </p>
      <svg class="stats-gauge" height="30" role="img" aria-label=${t("history.gauge", { ...seats, low, high })}>
        <rect class="stats-gauge-track" y="4" width="100%" height="12" rx="6" />
        <rect class="is-chance" x="${gauge.chanceStart}%" y="4" width="${gauge.chanceWidth}%" height="12" rx="3" />
        ${gauge.marks.map(({ who, at }) => svg`<circle class="is-${who}" cx="${at}%" cy=${MARKS[who].y} r=${MARKS[who].r} />`)}
      </svg>
    </div>
  </div>`;
}

/** @param {number | null} share */
function percent(share) {
  return share?.toLocaleString(language(), { style: "percent" }) ?? "–";
}
