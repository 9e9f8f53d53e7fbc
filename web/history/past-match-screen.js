// One match from the archive: its deals, what everyone held, and playing any of those hands.
import { suitDisc } from "../cards/suits.js";
import { ask } from "../engine/ask.js";
import { failure, loadPage } from "../sharing/loading.js";
import {
  cardRow,
  dateAndTime,
  SHARED_STRINGS,
  SHARED_STYLES,
  teamTotals,
} from "../sharing/parts.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { toast } from "../shell/live.js";
import { back, go } from "../shell/router.js";
import { deleteMatch, readParts } from "../storage/archive.js";
import { outcomeClass, outcomeTitle } from "../table/score-sheet.js";
import { button } from "../ui/button.js";
import { confirmDialog, openDialog } from "../ui/dialog.js";
import { errorText } from "../ui/errors.js";
import { playerName, seatClass } from "../ui/players.js";
import { html, nothing } from "../vendor/lit-html.js";
import { loadRows, verdict } from "./match-list.js";

/** @import {Lineup, DealLine, Face, Frame} from "../engine/protocol.js" */

export const strings = [...SHARED_STRINGS, "history"];
export const styles = [...SHARED_STYLES, "history/history"];

/** @param {HTMLElement} root @param {{key: string}} params */
export function open(root, { key }) {
  return loadPage(root, t("history.match"), async (draw) => {
    const [[record], [{ summary }]] = await Promise.all([
      readParts("record", [key]),
      loadRows([key]),
    ]);
    if (!record && !summary) return draw(failure({ code: "match_gone" }));
    // One that cannot be opened can still be deleted.
    const body = await ask({ type: "look" }, record).then(
      ({ frames: [frame] }) => matchView(record, frame, summary?.started),
      failure,
    );
    draw(
      html`${body}${button("delete-match", icon("trash-2"), t("history.delete"), () => remove(key), "quiet is-danger")}`,
    );
  });
}

/** @param {string} record @param {Frame} frame @param {number | undefined} started */
function matchView(record, { lineup, table, sheet }, started) {
  const winner = sheet?.winner ?? 0;
  return html`<div class="hero rug">
      <h2>${verdict({ lineup, winner })}</h2>
      ${teamTotals(lineup, table.totals)}
      ${started === undefined ? nothing : html`<p class="note">${dateAndTime(started)}</p>`}
    </div>
    <p class="muted note">${t("history.tapADeal")}</p>
    <ol class="match-list">
      ${sheet?.deals.map(
        (line, deal) => html`<li>
          <button type="button" class="match-row is-deal" data-deal=${deal}
            @click=${() => openDeal(record, lineup, deal).catch(complain)}>${dealRow(lineup, line, deal)}</button>
        </li>`,
      )}
    </ol>
    ${button("chart", icon("chart-line"), t("history.chart"), () => go("result", { record }))}`;
}

/** @param {Lineup} lineup @param {DealLine} line @param {number} deal */
function dealRow(lineup, line, deal) {
  const { trump, scores } = line;
  return html`${trump ? suitDisc(trump) : html`<span class="suit-disc is-blank"></span>`}
    <span class="match-facts ${outcomeClass(lineup, line)}">
      <small>${t("history.deal", { number: deal + 1 })}</small>
      <b>${outcomeTitle(lineup, line)}</b>
    </span>
    ${teamTotals(lineup, scores, { isNarrow: true })}`;
}

/** @param {string} record @param {Lineup} lineup @param {number} deal */
async function openDeal(record, lineup, deal) {
  /** @type {{taker: number | null, hands: Face[][]}} */
  const { taker, hands } = (await ask({ type: "show_hands", deal }, record)).data;
  const isStillHere =
    document.querySelector("[data-deal]") && !document.querySelector("dialog[open]");
  if (!isStillHere) return;
  /** @param {Face[]} hand @param {number} seat */
  const seatButton = (
    hand,
    seat,
  ) => html`<button type="button" class="dealt-hand ${seatClass(lineup, seat)}"
    data-seat=${seat} @click=${() => go("practice", { record, opening: { type: "practise", deal, seat, kept: 0 } })}>
    <span class="dealt-hand-title">
      <bdi>${playerName(lineup, seat)}</bdi>
      ${seat === taker ? html`<span class="chip">${t("history.taker")}</span>` : nothing}
      <span class="dealt-hand-play">${t("history.playThese")}${icon("chevron-right")}</span>
    </span>
    ${cardRow(hand)}
  </button>`;
  await openDialog(
    t("history.deal", { number: deal + 1 }),
    () => html`<div class="button-row">
        ${button("review", icon("search"), t("sheet.review"), () => go("review", { record, deal }), "primary")}
        ${button("share", icon("share-2"), t("sheet.share"), () => go("share", { record, deal }))}
      </div>
      <div class="dealt-hands">${hands.map(seatButton)}</div>`,
  );
}

/** @param {string} key */
async function remove(key) {
  if (
    await confirmDialog(t("history.delete"), t("history.delete.question"), t("history.delete.yes"))
  ) {
    await deleteMatch(key).then(back, complain);
  }
}

/** @param {unknown} error */
function complain(error) {
  toast(errorText(error));
}
