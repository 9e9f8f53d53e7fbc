// Something to read while Python downloads: the trump order, and what is new to a Hokm player.
import { cardPicture } from "../cards/card.js";
import { watchStatus } from "../offline/status.js";
import { loadStrings, num, t } from "../shell/i18n.js";
import { html, render } from "../vendor/lit-html.js";

/** @import {Face} from "../engine/protocol.js" */

const STRINGS = ["guide"];
const DIFFERENCES = ["order", "points", "duty"];

/** Stays empty unless there is a download to wait for. Returns the function that ends the watch.
 * @param {HTMLElement} element */
export function mountPrimer(element) {
  let isAsked = false;
  return watchStatus(({ download, engine }) => {
    if (isAsked || engine || !download || download.isRest) return;
    isAsked = true;
    draw(element).catch(() => {}); // The status beside it tells of a link that has dropped.
  });
}

/** @param {HTMLElement} element */
async function draw(element) {
  const [{ orders }] = await Promise.all([
    fetch("generated/guide.json").then((response) => response.json()),
    ...STRINGS.map((area) => loadStrings(area)),
  ]);
  render(view(orders.trump), element);
  element.parentElement?.classList.add("has-primer");
}

/** @param {Face[]} trumps from the strongest to the weakest */
function view(trumps) {
  return html`<figure>
      <figcaption>${t("table.primer.order")}</figcaption>
      <p aria-hidden="true"><span>${t("guide.strongest")}</span><span>${t("guide.weakest")}</span></p>
      <ol>
        ${trumps.map(
          ({ card, trump, points }) => html`<li>${cardPicture({ card, trump })}
            <b>${num(points ?? 0)}<span class="unseen"> ${t("guide.points")}</span></b></li>`,
        )}
      </ol>
    </figure>
    <p>${t("guide.game.hokm")}</p>
    <dl>
      ${DIFFERENCES.map(
        (name) =>
          html`<dt>${t(`guide.game.${name}.title`)}</dt><dd>${t(`guide.game.${name}`)}</dd>`,
      )}
    </dl>`;
}
