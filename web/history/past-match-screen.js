// One match from the archive: its deals, what everyone held, and playing any of those hands.

import { cardRow } from "../cards/card-row.js";
import { practise } from "../coach/practice.js";
import { ask } from "../engine/ask.js";
import { SHARING_STRINGS, SHARING_STYLES } from "../sharing/assets.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { back, go, isInFront, setParams } from "../shell/router.js";
import { button } from "../ui/button.js";
import { dateAndTime } from "../ui/dates.js";
import { confirmDialog, openDialog } from "../ui/dialog.js";
import { codeOf, toastError } from "../ui/errors.js";
import { loadPage } from "../ui/loading.js";
import { avatar, playerName, seatClass, teamsInOrder } from "../ui/players.js";
import { dealLine, teamTotals } from "../ui/scores.js";
import { html, nothing } from "../vendor/lit-html.js";
import { namesText, partText, teamPortraits, verdictText } from "./match-list.js";

/** @import {DealtHand, PastMatch, Seating} from "../engine/protocol.js" */
/** @import {Visit} from "../ui/loading.js" */

export const strings = [...SHARING_STRINGS, "history"];
export const styles = [...SHARING_STYLES, "history/history"];

/** `deal` is opened at once. @param {HTMLElement} root @param {{key: string, deal?: number | null}} params */
export function open(root, { key, deal }) {
  /** @param {Visit} visit */
  async function load({ draw, signal }) {
    const { record, data } = await ask({ type: "past_match", key });
    draw([matchView(record ?? "", data), deleteButton(key)]);
    if (typeof deal !== "number" || signal.aborted) return;
    setParams({ key }); // The way back from its review leads to the match.
    openDeal(record ?? "", data.match.seating, deal).catch(toastError);
  }
  // One that cannot be opened can still be deleted.
  return loadPage(root, t("history.match"), load, {
    action: (error) => (codeOf(error) === "match_gone" ? nothing : deleteButton(key)),
  });
}

/** @param {string} record @param {PastMatch} past */
function matchView(record, { match, deals }) {
  const { seating, totals, started, part, assisted } = match;
  return html`<div class="hero rug">
      <h2>${verdictText(match)}</h2>
      <div class="history-faces">${teamsInOrder(seating).map((team) => teamPortraits(match, team))}</div>
      ${teamTotals(seating, totals)}
      ${seating.alone === null || match.level ? nothing : html`<p class="note">${namesText(match)}</p>`}
      ${part ? html`<p class="note"><b>${partText(part)}</b></p>` : nothing}
      <p class="note">${dateAndTime(started)}</p>
      ${assisted ? html`<p class="note">${t("sheet.assisted")}</p>` : nothing}
    </div>
    <p class="muted note">${t("history.tapADeal")}</p>
    <ol class="history-list">
      ${deals.map(
        (line, deal) => html`<li>
          <button type="button" class="history-row is-deal" data-deal=${deal}
            @click=${() => openDeal(record, seating, deal).catch(toastError)}>
            <span class="history-facts">${dealLine(seating, line, deal)}</span>
            ${teamTotals(seating, line.scores, { isNarrow: true })}
          </button>
        </li>`,
      )}
    </ol>
    ${button("chart", icon("chart-line"), t("history.chart"), () => go("result", { record }))}`;
}

/** @param {string} record @param {Seating} seating @param {number} deal */
async function openDeal(record, seating, deal) {
  const { data: hands } = await ask({ type: "show_hands", deal }, record);
  if (!isInFront("past-match")) return;
  /** @param {DealtHand} hand */
  const seatButton = ({ seat, isTaker, cards }) =>
    html`<button type="button" class="dealt-hand ${seatClass(seating, seat)}"
    data-seat=${seat} @click=${() => practise(record, { deal, seat })}>
    <span class="dealt-hand-title">
      ${avatar(seating.players, seat)}<bdi>${playerName(seating, seat)}</bdi>
      ${isTaker ? html`<span class="chip">${t("history.taker")}</span>` : nothing}
      <span class="dealt-hand-play">${t("history.playThese")}${icon("chevron-right")}</span>
    </span>
    ${cardRow(cards)}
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
function deleteButton(key) {
  const title = t("history.delete");
  async function remove() {
    if (await confirmDialog(title, t("history.delete.question"), t("history.delete.yes")))
      await ask({ type: "delete_match", key }).then(back, toastError);
  }
  return button("delete-match", icon("trash-2"), title, remove, "quiet is-danger");
}
