// Wins, contracts and luck. The engine counts; this draws.
import { cardFace } from "../cards/card.js";
import { ask } from "../engine/ask.js";
import { levelName } from "../sharing/parts.js";
import { language, num, t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { readParts } from "../storage/archive.js";
import { html, nothing, svg } from "../vendor/lit-html.js";
import { batches } from "./batches.js";

/** @typedef {{count: number, of: number, share: number | null}} Ratio */
/** @typedef {Ratio & {rank: string, verdict: string, seats: Record<string, number>, scale: number[]}} RankLuck */
/**
 * @typedef {object} Luck
 * @property {number} deals
 * @property {number} confidence
 * @property {number} low
 * @property {number} high
 * @property {boolean} isUsual
 * @property {RankLuck[]} ranks
 */
/**
 * @typedef {object} Report
 * @property {Ratio} wins
 * @property {number} together
 * @property {(Ratio & {level: string, assisted: number})[]} levels
 * @property {(Ratio & {takers: string})[]} contracts
 * @property {Luck | null} luck null until a match has been played alone
 */

const SUMMARIES_AT_ONCE = 250;
const SUIT_SHOWN = /** @type {Record<string, string>} */ ({ J: "H", 9: "S", A: "D" });

/** @param {string[]} keys @param {AbortSignal} signal @param {(share: number) => void} onProgress
 * @returns {Promise<Report>} */
export async function loadStatistics(keys, signal, onProgress) {
  let counts = {};
  for (const batch of batches(keys, SUMMARIES_AT_ONCE, signal, onProgress)) {
    const summaries = await readParts("summary", batch);
    counts = (await ask({ type: "tally", counts, summaries })).data;
  }
  return (await ask({ type: "statistics", counts })).data;
}

/** @param {Report} report */
export function statisticsView({ wins, together, levels, contracts, luck }) {
  const apart = together
    ? html`<p class="muted note">${t("history.togetherApart", { together })}</p>`
    : nothing;
  if (!luck)
    return html`<div class="blank">${icon("chart-column")}<p>${t("history.playAlone")}</p></div>`;
  return html`<section class="panel figures ours" data-figures="wins">
      <h2>${t("history.wins")}<span>${t("history.ratio", wins)}</span></h2>
      ${levels.map((ratio) =>
        bar(levelName(ratio.level), ratio, ratio.assisted ? t("history.assistedWins", ratio) : ""),
      )}
    </section>
    ${luckView(luck)}
    <section class="panel figures" data-figures="contracts">
      <h2>${t("history.contracts")}</h2>
      ${contracts.map(
        (ratio) => html`<div class=${ratio.takers === "opponents" ? "theirs" : "ours"}>
          ${bar(t(`history.takers.${ratio.takers}`), ratio)}
        </div>`,
      )}
    </section>
    ${apart}`;
}

/** @param {string} label @param {Ratio} ratio */
function bar(label, ratio, note = "") {
  return html`<div class="ratio">
    <p><span>${label}</span><span class="muted">${t("history.ratio", ratio)}</span><b>${percent(ratio.share)}</b></p>
    <svg class="gauge" height="8" aria-hidden="true">
      <rect class="gauge-track" width="100%" height="8" rx="4" />
      <rect class="gauge-fill" width="${100 * (ratio.share ?? 0)}%" height="8" rx="4" />
    </svg>
    ${note ? html`<small class="muted">${note}</small>` : nothing}
  </div>`;
}

/** @param {Luck} luck */
function luckView(luck) {
  const confidence = percent(luck.confidence);
  return html`<section class="panel figures" data-figures="luck">
    <h2>${t("history.luck")}</h2>
    <p class="luck-verdict">${t(luck.isUsual ? "history.luck.usual" : "history.luck.unusual")}</p>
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
  </section>`;
}

/** @param {RankLuck} luck @param {Luck} range */
function rankView({ rank, count, of, share, verdict, seats, scale: [least, most] }, { low, high }) {
  /** @param {number} cards */
  const place = (cards) => 3 + (94 * (cards - least)) / (most - least);
  /** @param {string} seat @param {string} mark @param {number} y */
  const dot = (seat, mark, y, radius = 4) =>
    svg`<circle class="is-${mark}" cx="${place(seats[seat])}%" cy=${y} r=${radius} />`;
  return html`<div class="luck-rank" data-rank=${rank} data-verdict=${verdict}>
    ${cardFace({ card: rank + SUIT_SHOWN[rank] })}
    <div>
      <p>
        <span>${t(`history.rank.${rank}`)} <b data-count>${num(count)}</b> ${t("history.outOf", { of })}</span>
        <small class="muted">${t(`history.verdict.${verdict}`, { share: percent(share) })}</small>
      </p>
      <svg class="gauge" height="30" role="img" aria-label=${t("history.gauge", { ...seats, low, high })}>
        <rect class="gauge-track" y="4" width="100%" height="12" rx="6" />
        <rect class="is-chance" x="${place(low)}%" y="4" width="${place(high) - place(low)}%" height="12" rx="3" />
        ${dot("right", "opponents", 25)}${dot("left", "opponents", 25)}${dot("partner", "partner", 25, 3)}
        ${dot("you", "you", 10, 8)}
      </svg>
    </div>
  </div>`;
}

/** @param {number | null} share */
function percent(share) {
  return share?.toLocaleString(language(), { style: "percent" }) ?? "–";
}
