// The sheets that open over the table: its menu, the last trick and the house rules.
import { say, t } from "../i18n.js";
import { ask } from "../platform/engine.js";
import { go, home } from "../router.js";
import { icon } from "../ui/icon.js";
import { playerName } from "../ui/players.js";
import { openSheet } from "../ui/sheet.js";
import { html, nothing } from "../vendor/lit-html.js";
import { playedCards } from "./carpet.js";
import { dealsTable } from "./score-sheet.js";

/** @import {Frame} from "./types.js" */

/** @param {Frame} frame @param {string | null} record */
export function openMenu({ table, company }, record) {
  /** @type {import("./types.js").DealLine[] | undefined} */
  let deals;
  // The menu opens at once, even while the engine is busy, and the scores join it.
  /** @param {() => void} redraw */
  const loadScores = async (redraw) => {
    deals = [];
    deals = (await ask({ type: "scores" }, record)).data;
    redraw();
  };
  /** @param {string} action @param {unknown} picture @param {string} label @param {() => void} onClick */
  const item = (action, picture, label, onClick) =>
    html`<button type="button" class="button" data-action=${action} @click=${onClick}>${picture}${label}</button>`;
  openSheet(
    t(company.kind === "match" ? "table.matchTo" : `table.kind.${company.kind}`, table),
    ({ redraw }) => {
      if (!deals) loadScores(redraw);
      return html`
      ${company.assisted ? html`<p class="muted">${t("sheet.assisted")}</p>` : nothing}
      ${item("settings", icon("settings"), t("common.settings"), () => go("settings"))}
      ${item("guide", icon("book-open"), t("common.guide"), () => go("guide", { rules: company.rules }))}
      ${item("home", icon("house"), t(company.kind === "match" ? "table.leave" : "common.home"), home)}
      ${deals?.length ? dealsTable(company, deals) : nothing}`;
    },
  );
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
