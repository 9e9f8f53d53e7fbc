// The score pad: the totals, large enough for the whole table, and the deals that made them.
import { suitDisc } from "../cards/suits.js";
import { ask } from "../engine/ask.js";
import { findHeadToHead, headToHeadView } from "../match/head-to-head.js";
import { num, say, t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { announce } from "../shell/live.js";
import { back, go, reopen, setParams } from "../shell/router.js";
import { stayAwake } from "../shell/wake-lock.js";
import { PREFIX } from "../storage/items.js";
import { button } from "../ui/button.js";
import { dateAndTime } from "../ui/dates.js";
import { confirmDialog } from "../ui/dialog.js";
import { toastError } from "../ui/errors.js";
import { loadPage } from "../ui/loading.js";
import { playerName, seatClass, teamClass, teamName } from "../ui/players.js";
import { portrait } from "../ui/portrait.js";
import { winnerTitle } from "../ui/scores.js";
import { html, nothing } from "../vendor/lit-html.js";
import { PAD_STRINGS, PAD_STYLES } from "./assets.js";
import { cardOrderButton } from "./card-order.js";
import { facts, teamNames } from "./deal-fields.js";
import { filePad } from "./filing.js";

/** @import {HeadToHead, PadLine, PadSheet, WaitingPad} from "../engine/protocol.js" */
/** @import {Visit} from "../ui/loading.js" */
/** @typedef {PadSheet & {isUnfiled?: boolean}} Pad `isUnfiled`: the archive would not take it. */

export const strings = [...PAD_STRINGS, "friends"];
export const styles = [...PAD_STYLES, "match/head-to-head"];

/** @param {HTMLElement} root @param {{key?: string}} params `key` names a pad in the history */
export function open(root, { key }) {
  const action = key ? undefined : startAfreshOffer;
  return loadPage(root, t("pad.title"), (visit) => load(visit, key), { action });
}

/** @param {Visit} visit @param {string} [key] */
function load({ signal, draw, fail }, key) {
  signal.addEventListener("abort", stayAwake());
  let showings = 0;

  async function show() {
    const turn = ++showings;
    const isFiled = await filePad();
    const { data } = await ask({ type: "open_pad", key });
    if (signal.aborted || turn !== showings) return;
    if (!data) return go("pad-setup", {}, { replace: true });
    const sheet = { ...data, isUnfiled: !isFiled && data.isInHand && data.winner !== null };
    draw(sheetView(sheet));
    if (!sheet.isInHand) return;
    if (key) setParams({});
    const totals = sheet.totals.map((sum, team) => `${teamName(sheet.seating, team)} ${num(sum)}`);
    announce(totals.join(t("common.comma")));
    const headToHead = sheet.winner !== null && (await findHeadToHead(sheet.setup.seats, signal));
    if (headToHead && turn === showings) draw(sheetView(sheet, headToHead));
  }

  // A null key means that everything was cleared.
  const isPads = (/** @type {string | null} */ key) => key?.startsWith(`${PREFIX}pad`) ?? true;
  addEventListener("storage", (change) => isPads(change.key) && show().catch(fail), { signal });
  return show();
}

/** @param {Pad} sheet @param {HeadToHead | null} headToHead */
function sheetView(sheet, headToHead = null) {
  const { lines, notes, winner, pad } = sheet;
  const isPast = !sheet.isInHand;
  const isSpare = !lines.length && sheet.waiting.length > 0;
  /** @param {number} place */
  const enter = (place) => go("pad-deal", { pad, place });
  /** @param {PadLine} line @param {number} place */
  const item = (line, place) =>
    isPast
      ? html`<li><div class="pad-line" data-deal=${place}>${lineView(sheet, line, place)}</div></li>`
      : html`<li><button type="button" class="pad-line" data-deal=${place} @click=${() => enter(place)}>${lineView(sheet, line, place)}</button></li>`;
  const startAnother = () => go("pad-setup", { pad, isNew: true });
  let main = button("new-pad", icon("plus"), t("pad.new"), startAnother, "primary");
  if (sheet.canAdd)
    main = button("add-deal", icon("plus"), t("pad.add"), () => enter(lines.length), "primary");
  if (isPast) main = button("reopen-pad", icon("pencil"), t("pad.reopen"), () => takeUp(sheet));
  return html`${board(sheet)}
    ${notes.map((code) => html`<p class="pad-note" data-note=${code}>${t(["level", "both_reached"].includes(code) ? `sheet.note.${code}` : `pad.note.${code}`)}</p>`)}
    ${sheet.isUnfiled ? html`<p class="error" role="alert">${t("common.notArchived")}</p>` : nothing}
    <p class="pad-note muted">${isPast ? dateAndTime(sheet.started) : t(lines.length ? "pad.tapToCorrect" : "pad.empty")}</p>
    <ol class="pad-lines" ?hidden=${!lines.length}>${lines.map(item).reverse()}</ol>
    ${headToHeadView(headToHead)}
    ${sheet.waiting.map(waitingButton)}
    <div class="pad-more">
      ${isPast ? nothing : button("pad-setup", icon("users"), t("pad.setup"), () => go("pad-setup", { pad }), "quiet")}
      ${sheet.canAdd && lines.length ? button("new-pad", icon("rotate-ccw"), t("pad.new"), startAnother, "quiet") : nothing}
      ${winner !== null || isSpare ? button("delete-match", icon("trash-2"), t("history.delete"), () => remove(sheet), "quiet") : nothing}
    </div>
    <div class="page-foot joins-title pad-actions">${main}${isPast ? nothing : cardOrderButton()}</div>`;
}

/** @param {Pad} sheet */
function board({ seating, setup, totals, held, winner }) {
  const { dealer, target } = setup;
  const news =
    winner === null
      ? html`<p class="pad-news ${seatClass(seating, dealer)}" data-dealer=${dealer}>
          ${portrait(seating.players[dealer].portrait)}<span>${say("pad.deals", { name: playerName(seating, dealer) })}</span></p>`
      : html`<h2 class="pad-news is-won" data-winner=${winner}>
          ${icon("trophy")}<span>${winnerTitle(seating, { code: "team_won", team: winner })}</span></h2>`;
  return html`<section class="pad-board rug">
    ${totals.map(
      (total, team) => html`<div class="pad-total ${teamClass(seating, team)}">
        ${teamNames(seating, team)}
        <b data-total=${team} data-digits=${String(Math.max(...totals)).length}>${num(total)}</b>
        <progress max=${target} value=${total} aria-hidden="true"></progress>
      </div>`,
    )}
    <p class="pad-facts"><span>${t("pad.target", { target })}</span>
      ${held ? html`<b data-held=${held}>${t("pad.held", { held })}</b>` : nothing}</p>
    ${news}
  </section>`;
}

/** @param {Pad} sheet @param {PadLine} line @param {number} place */
function lineView({ seating }, { taker, trump, outcome, bonuses, scores }, place) {
  return html`<span class="pad-number">${num(place + 1)}</span>
    ${trump ? suitDisc(trump) : nothing}
    <span class="pad-what">
      ${taker === null ? nothing : html`<bdi class=${seatClass(seating, taker)}>${playerName(seating, taker)}</bdi>`}
      <small>${facts(outcome, bonuses)}</small>
    </span>
    ${scores?.map(
      (score, team) => html`<span class="unseen">${teamName(seating, team)}</span>
        <b class=${teamClass(seating, team)} data-score=${score}>${score ? num(score) : "–"}</b>`,
    )}`;
}

/** @param {WaitingPad} other */
function waitingButton(other) {
  const [first, second] = other.totals;
  const label = html`<span>${t("pad.waiting")}
    ${first + second ? html`<small class="muted">${t("pad.waiting.score", { first, second })}</small>` : nothing}
    <small class="muted">${dateAndTime(other.started)}</small>
  </span>`;
  return button("other-pad", nothing, label, () => takeUp(other), "pad-other");
}

/** Makes it the pad in hand, so that it can be added to or corrected. @param {{key: string}} pad */
function takeUp({ key }) {
  return ask({ type: "take_up_pad", key }).then(reopen, toastError);
}

/** One with no deal is not in the history, and gives way to a pad that waits. @param {Pad} sheet */
async function remove({ key, lines }) {
  if (!lines.length) return ask({ type: "delete_pad", key }).then(reopen, toastError);
  if (await confirmDialog(t("history.delete"), t("pad.delete.question"), t("history.delete.yes")))
    await ask({ type: "delete_pad", key }).then(back, toastError);
}

/** A pad that cannot be read stays as it is until the player starts another, and is kept even then. */
function startAfreshOffer() {
  const startAfresh = () => ask({ type: "set_pad_aside" }).then(reopen, toastError);
  return html`<p class="muted">${t("pad.unreadable")}</p>
    ${button("new-pad", icon("plus"), t("pad.new"), startAfresh)}`;
}
