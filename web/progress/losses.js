// The statistics' panels of the rank and of points lost a deal. The engine counts; this draws.
import { ask } from "../engine/ask.js";
import { num, t } from "../shell/i18n.js";
import { settings } from "../shell/settings.js";
import { errorText } from "../ui/errors.js";
import { html, nothing, render } from "../vendor/lit-html.js";
import { judgeWhatWaits } from "./judge.js";
import { rankView } from "./rank.js";

/** @import {Losses} from "../engine/protocol.js" */

const SOURCES = /** @type {const} */ (["bids", "cards"]);

/** An element that is drawn again as the coach finishes the deals that were left waiting.
 * @param {AbortSignal} signal */
export async function lossesPanel(signal) {
  if (!settings.coach) return nothing;
  const panel = document.createElement("div");
  panel.className = "stats";
  let lastWaiting = -1;

  /** @param {number} waiting */
  async function draw(waiting) {
    if (waiting === lastWaiting) return;
    lastWaiting = waiting;
    const failed = (/** @type {unknown} */ error) =>
      panelView(html`<p>${errorText(error)}</p>`, waiting);
    render(await figuresView(waiting).catch(failed), panel);
  }

  await draw(await judgeWhatWaits(draw, signal).catch(() => 0));
  return panel;
}

/** @param {number} waiting */
async function figuresView(waiting) {
  const [{ data: rank }, { data: losses }, { data: earlier }] = await Promise.all([
    ask({ type: "rank" }),
    ask({ type: "losses" }),
    ask({ type: "losses", isEarlier: true }),
  ]);
  const none = waiting ? nothing : html`<p>${t("progress.losses.none")}</p>`;
  const body = losses ? [lossesView(losses), trendView(losses)] : none;
  return [rankView(rank), panelView(body, waiting, earlier)];
}

/** @param {unknown} body @param {number} waiting @param {Losses | null} earlier */
function panelView(body, waiting, earlier = null) {
  return html`<section class="panel stats losses" data-figures="losses">
    <h2>${t("progress.losses")}</h2>
    ${waiting ? html`<p role="status" data-waiting=${waiting}>${t("progress.losses.waiting", { count: waiting })}</p>` : nothing}
    ${body} ${earlier ? earlierView(earlier) : nothing}
    <details>
      <summary>${t("progress.losses.how")}</summary>
      <p class="muted note">${t("progress.losses.method")}</p>
      <p class="muted note">${t("progress.losses.leftOut")}</p>
    </details>
  </section>`;
}

/** Deals that the coach priced in another way. @param {Losses} losses */
function earlierView(losses) {
  return html`<details class="loss-earlier" data-earlier>
    <summary>${t("progress.earlier", { count: losses.deals })}</summary>
    <p class="muted note">${t("progress.earlier.note")}</p>
    ${lossesView({ ...losses, costliest: null }, "progress.earlier.last")}
  </details>`;
}

/** @param {Losses} losses @param {string} caption its key */
function lossesView(losses, caption = "progress.losses.lately") {
  const { lately, latelyDeals, costliest } = losses;
  return html`<p class="muted note">${t(caption, { count: latelyDeals })}</p>
    <div class="loss-sources">
      ${SOURCES.map(
        (source) => html`<p class="is-${source}" data-lost=${source}>
          <span>${t(`progress.losses.${source}`)}</span><b>${num(lately[source])}</b>
        </p>`,
      )}
    </div>
    ${costliest ? kindView(costliest) : nothing} ${chart(losses)}`;
}

/** @param {Losses} losses */
function trendView(losses) {
  const { trend } = losses;
  return html`<p class=${trend ? "" : "muted note"} data-trend=${trend?.verdict ?? "early"}>
      ${trend ? t(`progress.trend.${trend.verdict}`, trend) : t("progress.trend.early", losses)}
    </p>`;
}

/** @param {NonNullable<Losses["costliest"]>} costliest */
function kindView({ kind, points }) {
  return html`<p class="loss-kind" data-kind=${kind}>
    <span class="muted note">${t("progress.losses.kind", { points })}</span>
    <b>${t(`progress.kind.${kind}`)}</b>
  </p>`;
}

/** Time runs from left to right, as in the result's chart. @param {Losses} losses */
function chart({ runs, runLength }) {
  if (!runs.length) return nothing;
  const top = Math.max(1, ...runs.map(({ bids, cards }) => bids + cards));
  const spoken = runs.map((run) => t("progress.losses.run", run)).join(" ");
  return html`<figure>
    <div class="loss-chart" role="img" aria-label=${spoken}>
      ${runs.map(
        (run) => html`<div>
          <span>${run.bids + run.cards < 0.5 ? "–" : num(Math.round(run.bids + run.cards))}</span>
          ${SOURCES.map((source) => html`<i class="is-${source}" .style=${`--share: ${run[source] / top}`}></i>`)}
        </div>`,
      )}
    </div>
    <figcaption class="muted note">${t("progress.losses.chart", { count: runLength })}</figcaption>
  </figure>`;
}
