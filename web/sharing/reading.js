// How a typed deal was read, to be checked against what was meant before it is played.
import { cardName } from "../cards/card.js";
import { cardRow } from "../cards/card-row.js";
import { moveName, partName } from "../cards/notation.js";
import { num, t } from "../shell/i18n.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import {DealAsRead, Face} from "../engine/protocol.js" */

/** @param {DealAsRead} reading */
export function readingView(reading) {
  const { dealer, namesDealer, piles, bids, tricks, target, totals, held, skipped } = reading;
  const seat = partName(dealer);
  const bidLines = bids.map(
    ([who, bid]) => html`<div>${partName(who)}${t("common.colon")} ${moveName(bid)}</div>`,
  );
  return html`<section class="panel offer" data-reading>
    <h2>${t("sharing.reading")}</h2>
    <dl class="challenge-reading">
      ${row("dealer", namesDealer ? seat : t("sharing.reading.assumed", { seat }))}
      ${piles.map(([part, faces]) => row(part, cards(faces)))}
      ${bids.length ? row("bids", bidLines) : nothing}
      ${tricks.length ? row("play", tricks.map(cards)) : nothing}
      ${target ? row("target", num(target)) : nothing}
      ${totals.some(Boolean) ? row("score", t("sharing.reading.score", { first: totals[0], second: totals[1] })) : nothing}
      ${held ? row("held", num(held)) : nothing}
      ${skipped.length ? row("skipped", skipped.map(quoted)) : nothing}
    </dl>
  </section>`;
}

/** @param {string} part @param {unknown} content */
function row(part, content) {
  return html`<dt>${partName(part)}</dt><dd data-part=${part}>${content}</dd>`;
}

/** @param {Face[]} faces */
function cards(faces) {
  const names = faces.map(({ card }) => cardName(card)).join(", ");
  return html`<div role="img" aria-label=${names}>${cardRow(faces)}</div>`;
}

/** @param {string} line */
function quoted(line) {
  return html`<div class="muted"><bdi>${line}</bdi></div>`;
}
