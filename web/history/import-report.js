// What an import did, and what it left out.

import { refusalText } from "../sharing/refusals.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { go } from "../shell/router.js";
import { button } from "../ui/button.js";
import { html, nothing } from "../vendor/lit-html.js";

const FAULTS_NAMED = 3;

/** @param {import("./backup-file.js").Imported} imported @param {(part: string) => unknown} accept */
export function importReport({ added, repaired, known, faults, changes }, accept) {
  const parts = Object.entries(changes);
  const hasChanged = added + repaired > 0 || parts.some(([, { text }]) => text !== null);
  const isWhole = !faults.length && !parts.some(([, { fault }]) => fault);
  const imported = isWhole ? "backup.imported" : "backup.importedPartly";
  const notes = parts.flatMap(([name, { note, fault }]) =>
    [note, fault]
      .filter(Boolean)
      .map(
        (code) =>
          html`<li data-note=${code}>${t(`backup.note.${code}`, { part: t(`backup.part.${name}`) })}</li>`,
      ),
  );
  const offers = parts
    .filter(([, { offer }]) => offer)
    .map(
      ([name]) => html`<p>${t(`backup.offer.${name}.note`)}</p>
      ${button(`use-${name}`, nothing, t(`backup.offer.${name}`), () => accept(name))}`,
    );
  return html`<p class=${isWhole ? "is-done" : ""}>
      ${isWhole ? icon("circle-check") : nothing}${t(hasChanged ? imported : "backup.nothingNew")}
    </p>
    <ul data-added=${added}>
      ${added ? html`<li>${t("backup.added", { added })}</li>` : nothing}
      ${repaired ? html`<li>${t("backup.repaired", { repaired })}</li>` : nothing}
      ${known ? html`<li>${t("backup.known", { known })}</li>` : nothing}
      ${notes}
    </ul>
    ${faults.length ? html`<p class="error">${t("backup.faults", { count: faults.length })}</p>` : nothing}
    ${faults.slice(0, FAULTS_NAMED).map((fault) => html`<p class="muted">${refusalText(fault)}</p>`)}
    ${offers}
    ${added + repaired ? button("history", icon("history"), t("common.history"), () => go("history")) : nothing}`;
}
