// What an import did, and what it left out.

import { t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { go } from "../shell/router.js";
import { button } from "../ui/button.js";
import { errorText } from "../ui/errors.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import {ImportReport} from "../engine/protocol.js" */

/** @param {ImportReport} report @param {(part: string) => unknown} accept */
export function importReport(report, accept) {
  const { headline, isWhole, matches, notes, faults, offers, offersHistory } = report;
  return html`<p class=${isWhole ? "is-done" : ""}>
      ${isWhole ? icon("circle-check") : nothing}${t(`backup.${headline}`)}
    </p>
    <ul data-added=${matches.added ?? 0}>
      ${Object.keys(matches).map((outcome) => html`<li>${t(`backup.${outcome}`, matches)}</li>`)}
      ${notes.map(({ part, code }) => html`<li data-note=${code}>${t(`backup.note.${code}`, { part: t(`backup.part.${part}`) })}</li>`)}
    </ul>
    ${faults.count ? html`<p class="error">${t("backup.faults", { count: faults.count })}</p>` : nothing}
    ${faults.first.map((fault) => html`<p class="muted">${errorText(fault)}</p>`)}
    ${offers.map(
      (part) => html`<p>${t(`backup.offer.${part}.note`)}</p>
        ${button(`use-${part}`, nothing, t(`backup.offer.${part}`), () => accept(part))}`,
    )}
    ${offersHistory ? button("history", icon("history"), t("common.history"), () => go("history")) : nothing}`;
}
