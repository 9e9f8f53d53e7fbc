// The dialogs that open over the table: its menu, the last trick and the house rules.

import { say, t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { go, home } from "../shell/router.js";
import { button } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";
import { playerName } from "../ui/players.js";
import { html, nothing } from "../vendor/lit-html.js";
import { playedCards } from "./carpet.js";
import { declarationsSoFar } from "./declarations.js";
import { dealsTable } from "./score-sheet.js";

/** @import {DealLine, Frame} from "../engine/protocol.js" */
/** @import {Game, Source} from "./types.js" */

/** @param {Frame} frame @param {Source} source @param {Game["menuItem"]} item */
export async function openMenu({ table, lineup, may }, source, item) {
  const { isMatch, hadHelp } = lineup;
  /** @type {DealLine[]} */
  let deals = [];
  let refresh = () => {};
  const title = t(isMatch ? "table.matchTo" : `table.kind.${lineup.title}`, table);
  openDialog(title, ({ redraw, close }) => {
    refresh = redraw;
    return html`
      ${hadHelp ? html`<p class="muted">${t("sheet.assisted")}</p>` : nothing}
      ${item ? button(item.action, item.picture, item.label, () => close(item)) : nothing}
      ${latecomerButton(may)}
      ${button("settings", icon("settings"), t("common.settings"), () => go("settings", { isOverTable: true }))}
      ${button("guide", icon("book-open"), t("common.guide"), () => go("guide", { rules: lineup.rules }))}
      ${button("home", icon("house"), t(isMatch && !lineup.inRoom ? "table.leave" : "common.home"), home)}
      ${deals.length ? dealsTable(lineup, deals) : nothing}`;
  }).then((chosen) => chosen === item && item?.open());
  // The menu opens at once, even while the engine is busy, and the scores join it.
  deals = (await source.send({ type: "scores" })).data;
  refresh();
}

/** @param {Frame["may"]} may */
export function latecomerButton({ join }) {
  return join
    ? button("latecomer", icon("users"), t("table.late"), () => go("latecomer"))
    : nothing;
}

/** @param {Frame} frame */
export function openLastTrick(frame, title = t("table.lastTrick")) {
  const { lastTrick } = frame.table;
  const winner = lastTrick.find((play) => play.winning)?.seat ?? 0;
  openDialog(
    title,
    () => html`<p class="muted">${say("table.wonBy", { name: playerName(frame.lineup, winner) })}</p>
      <div class="trick is-recalled">${playedCards(frame, lastTrick)}</div>`,
  );
}

/** @param {Frame} frame */
export function openHouseRules(frame) {
  const { lineup, table } = frame;
  const declares = lineup.rules.includes("declarations");
  openDialog(
    t(declares ? "table.declared" : "rules.title"),
    () => html`${declares ? html`${declarationsSoFar(frame)}<h3>${t("rules.title")}</h3>` : nothing}
    ${lineup.rules.map(
      (rule) =>
        html`<div class="panel"><b>${t(`rules.${rule}`)}</b><p class="muted">${t(`rules.${rule}.note`)}</p></div>`,
    )}
      ${table.held ? html`<p>${t("table.heldNow", { points: table.held })}</p>` : nothing}`,
  );
}
