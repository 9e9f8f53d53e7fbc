// What is folded away from the score sheet: its sums, and the rarer things to do.
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { go, home } from "../shell/router.js";
import { button } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";
import { html, nothing } from "../vendor/lit-html.js";
import { latecomerButton, openLastTrick } from "./menu.js";
import { dealsTable, sums } from "./score-sheet.js";

/** @import {Frame, ScoreSheet} from "../engine/protocol.js" */
/** @import {Controls} from "./types.js" */

/** @param {Frame} frame @param {ScoreSheet} sheet @param {Controls} controls */
export async function openSheetMenu(frame, sheet, { source, takeBack }) {
  const { lineup, table, may } = frame;
  const [record, deal] = [source.record(), sheet.deals.length - 1];
  const lastTrick = t("sheet.lastTrick");
  const chosen = await openDialog(
    t("sheet.more"),
    ({ close }) => html`<div class="score-tools">
        ${button("home", icon("house"), t("common.home"), home)}
        ${may.share && record ? button("share", icon("share-2"), t("sheet.share"), () => go("share", { record, deal })) : nothing}
        ${table.lastTrick.length ? button("eighth-trick", icon("layers"), lastTrick, () => close("trick")) : nothing}
        ${latecomerButton(may)}
        ${may.undo ? button("undo-last", icon("undo-2"), t("sheet.undo"), () => close("undo")) : nothing}
      </div>
      ${sums(lineup, sheet)} ${sheet.deals.length > 1 ? dealsTable(lineup, sheet.deals) : nothing}`,
  );
  if (chosen === "trick") openLastTrick(frame, lastTrick);
  if (chosen === "undo") takeBack();
}
