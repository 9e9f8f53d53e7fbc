// The player's records. Each opens its deal or match.
import { ask } from "../engine/ask.js";
import { language, num, t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { go } from "../shell/router.js";
import { errorText } from "../ui/errors.js";
import { progressBar } from "../ui/fields.js";
import { html, render } from "../vendor/lit-html.js";

/** @import {RecordLine} from "../engine/protocol.js" */

/** An element that fills in by itself if many matches are still to be read.
 * @param {number} matches how many there are @param {AbortSignal} signal */
export async function recordsPanel(matches, signal) {
  const panel = document.createElement("section");
  panel.className = "panel stats";
  panel.dataset.figures = "records";
  /** @param {unknown} body */
  const draw = (body) => render(html`<h2>${t("history.records")}</h2>${body}`, panel);

  /** @param {{matches?: number}} known @returns {Promise<void>} once this batch is drawn */
  async function readOn(known) {
    try {
      const { data } = await ask({ type: "records", ...known });
      const note = html`<p class="muted note">${t("history.records.note")}</p>`;
      if (data.isCounted) return void draw([note, data.lines.map(recordRow)]);
      draw(progressBar(t("history.counting"), data.matches / matches));
      if (!signal.aborted) readOn({});
    } catch (error) {
      draw(html`<p>${errorText(error)}</p>`);
    }
  }

  await readOn({ matches });
  return panel;
}

/** @param {RecordLine} line */
function recordRow({ kind, achieved }) {
  const name = t(`history.record.${kind}`);
  if (!achieved)
    return html`<p class="history-record muted" data-record=${kind}>
      <span class="history-facts">${name}<small>${t("history.record.none")}</small></span>
    </p>`;
  const { figure, key, started, deal } = achieved;
  const when = new Date(started).toLocaleDateString(language(), { dateStyle: "medium" });
  return html`<button type="button" class="history-row history-record" data-record=${kind}
    @click=${() => go("past-match", { key, deal })}>
    <span class="history-facts">
      ${name}<small class="muted">${t(`history.record.${kind}.note`, { when })}</small>
    </span>
    <b>${num(figure)}</b>${icon("chevron-right")}
  </button>`;
}
