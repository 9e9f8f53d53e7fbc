// The sheets that open over the table: its menu, the last trick and the house rules.

import { ask } from "../engine/ask.js";
import { say, t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { go, home } from "../shell/router.js";
import { button } from "../ui/button.js";
import { openSheet } from "../ui/dialog.js";
import { playerName } from "../ui/players.js";
import { html, nothing } from "../vendor/lit-html.js";
import { playedCards } from "./carpet.js";
import { dealsTable } from "./score-sheet.js";

/** @import {DealLine, Frame} from "./types.js" */

/** @param {Frame} frame @param {string | null} record */
export async function openMenu({ table, company }, record) {
  const isMatch = company.kind === "match";
  /** @type {DealLine[]} */
  let deals = [];
  let refresh = () => {};
  openSheet(t(isMatch ? "table.matchTo" : `table.kind.${company.kind}`, table), ({ redraw }) => {
    refresh = redraw;
    return html`
      ${company.assisted ? html`<p class="muted">${t("sheet.assisted")}</p>` : nothing}
      ${button("settings", icon("settings"), t("common.settings"), () => go("settings"))}
      ${button("guide", icon("book-open"), t("common.guide"), () => go("guide", { rules: company.rules }))}
      ${button("home", icon("house"), t(isMatch ? "table.leave" : "common.home"), home)}
      ${deals.length ? dealsTable(company, deals) : nothing}`;
  });
  // The menu opens at once, even while the engine is busy, and the scores join it.
  deals = (await ask({ type: "scores" }, record)).data;
  refresh();
}

/** @param {Frame} frame */
export function openLastTrick(frame) {
  const { lastTrick } = frame.table;
  const winner = lastTrick.find((play) => play.winning)?.seat ?? 0;
  openSheet(
    t("table.lastTrick"),
    () => html`<p class="muted">${say("table.lastTrickTo", { name: playerName(frame.company, winner) })}</p>
      <div class="trick is-recalled">${playedCards(frame, lastTrick)}</div>`,
  );
}

/** @param {Frame} frame */
export function openHouseRules({ company, table }) {
  openSheet(
    t("rules.title"),
    () => html`${company.rules.map(
      (rule) =>
        html`<div class="panel"><b>${t(`rules.${rule}`)}</b><p class="muted">${t(`rules.${rule}.note`)}</p></div>`,
    )}
      ${table.held ? html`<p>${t("table.heldNow", { points: table.held })}</p>` : nothing}`,
  );
}
