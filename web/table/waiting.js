// What stands in for the table until the engine has answered, or after it has failed.
import { cardPicture } from "../cards/card.js";
import { watchStatus } from "../offline/status.js";
import { loadStrings, num, t } from "../shell/i18n.js";
import { home } from "../shell/router.js";
import { button } from "../ui/button.js";
import { failureView } from "../ui/loading.js";
import { mountStatus, waitingStatus } from "../ui/status-view.js";
import { html, nothing, render } from "../vendor/lit-html.js";

/** @import {Face} from "../engine/protocol.js" */

const STRINGS = ["guide"];
const DIFFERENCES = ["order", "points", "duty"];

/** @param {HTMLElement} root @param {AbortSignal} signal */
export function mountWaiting(root, signal) {
  const waiting = html`<div class="table-waiting">
    <h1 tabindex="-1">${t("table.settingUp")}</h1>
    <div class="status"></div>
    <div class="primer"></div>
    ${button("home", nothing, t("common.home"), home, "quiet")}
  </div>`;
  render(waiting, root);
  const [status, primer] = /** @type {NodeListOf<HTMLElement>} */ (
    root.querySelectorAll(".table-waiting > div")
  );
  let hasPrimer = false;
  const endWatch = watchStatus(({ download, engine }) => {
    if (hasPrimer || engine || !download || download.isRest) return;
    hasPrimer = true;
    drawPrimer(primer).catch(() => {}); // The status beside it tells of a connection that has dropped.
  });
  signal.addEventListener("abort", endWatch);
  signal.addEventListener("abort", mountStatus(status, waitingStatus));
}

/** @param {unknown} error @param {() => void} retry */
export function stoppedView(error, retry) {
  return html`<div class="table-waiting">
    <h1>${t("table.stopped")}</h1>
    ${failureView(error, { retry })}
  </div>`;
}

/** Something to read while Python downloads: the trump order, and what is new to a Hokm player.
 * @param {HTMLElement} element */
async function drawPrimer(element) {
  const [{ orders }] = await Promise.all([
    fetch("generated/guide.json").then((response) => response.json()),
    ...STRINGS.map((area) => loadStrings(area)),
  ]);
  render(primerView(orders.trump), element);
  element.parentElement?.classList.add("has-primer");
}

/** @param {Face[]} trumps from the strongest to the weakest */
function primerView(trumps) {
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
