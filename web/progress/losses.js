// The statistics' panel of points lost a deal. The engine counts; this draws.
import { ask } from "../engine/ask.js";
import { num, t } from "../shell/i18n.js";
import { settings } from "../shell/settings.js";
import { readLedger } from "../storage/ledger.js";
import { errorText } from "../ui/errors.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import {Losses} from "../engine/protocol.js" */

const SOURCES = /** @type {const} */ (["bids", "cards"]);

export async function lossesPanel() {
  if (!settings.coach) return nothing;
  const body = await ask({ type: "losses", ledger: readLedger() }).then(
    ({ data }) => (data ? lossesView(data) : html`<p>${t("progress.losses.none")}</p>`),
    (error) => html`<p>${errorText(error)}</p>`,
  );
  return html`<section class="panel figures losses" data-figures="losses">
    <h2>${t("progress.losses")}</h2>
    ${body}
    <details>
      <summary>${t("progress.losses.how")}</summary>
      <p class="muted note">${t("progress.losses.method")}</p>
      <p class="muted note">${t("progress.losses.leftOut")}</p>
    </details>
  </section>`;
}

/** @param {Losses} losses */
function lossesView(losses) {
  const { lately, latelyDeals, costliest, trend } = losses;
  return html`<p class="muted note">${t("progress.losses.lately", { count: latelyDeals })}</p>
    <div class="loss-sources">
      ${SOURCES.map(
        (source) => html`<p class="is-${source}" data-lost=${source}>
          <span>${t(`progress.losses.${source}`)}</span><b>${num(lately[source])}</b>
        </p>`,
      )}
    </div>
    ${costliest ? kindView(costliest) : nothing} ${chart(losses)}
    <p class=${trend ? "" : "muted note"} data-trend=${trend?.verdict ?? "early"}>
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
          <span>${num(Math.round(run.bids + run.cards))}</span>
          ${SOURCES.map((source) => html`<i class="is-${source}" .style=${`--share: ${run[source] / top}`}></i>`)}
        </div>`,
      )}
    </div>
    <figcaption class="muted note">${t("progress.losses.chart", { count: runLength })}</figcaption>
  </figure>`;
}
