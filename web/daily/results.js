// A day's deals beside the expert's, and the day beside friends'.
import { cardPicture } from "../cards/card.js";
import { suitDisc } from "../cards/suits.js";
import { practise } from "../coach/practice.js";
import { warning } from "../sharing/comparison.js";
import { say, t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { go } from "../shell/router.js";
import { button } from "../ui/button.js";
import { dayAndMonth } from "../ui/dates.js";
import { signed } from "../ui/scores.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import {DailyDay, DailyDealResult, FriendsDay, Lead} from "../engine/protocol.js" */

/** @param {Lead} lead */
export function leadWords({ points, verdict }) {
  return t(`daily.lead.${verdict}`, { points: Math.abs(points) });
}

/** A mark for each of the three deals. @param {Lead[]} leads of those that have been played */
export function leadRow(leads) {
  return html`<p class="daily-leads">${[0, 1, 2].map((number) => leadMark(leads[number], number))}</p>`;
}

/** @param {Lead | undefined} lead @param {number} number of its deal */
export function leadLabel(lead, number) {
  return `${t("daily.deal", { number: number + 1 })}${t("common.colon")} ${lead ? leadWords(lead) : t("daily.unplayed")}`;
}

/** A lone Persian zero reads as a dot. @param {Lead} lead */
export function leadSign({ points, verdict }) {
  return verdict === "level" ? "=" : signed(points);
}

/** @param {Lead | undefined} lead @param {number} number */
function leadMark(lead, number) {
  return html`<b class="daily-lead" data-lead=${lead?.verdict ?? "open"} dir="ltr" role="img" aria-label=${leadLabel(lead, number)}>
    ${lead ? leadSign(lead) : t("daily.unknown")}
  </b>`;
}

/** @param {DailyDealResult} deal */
export function dealPanel({ number, lead, mine, experts, parting, isSamePlay, record }) {
  const review = () => go("review", { record, deal: 0, step: parting?.step ?? 0 });
  const unparted = isSamePlay ? "never" : "harmless";
  const where = !parting ? unparted : parting.trick ? "trick" : "bid";
  return html`<section class="panel daily-deal" data-daily-deal=${number}>
    <div class="daily-line"><h2>${t("daily.deal", { number: number + 1 })}</h2>${leadMark(lead, number)}</div>
    <p class="muted note" data-parted=${where}>${t(`daily.parted.${where}`, { trick: parting?.trick })}</p>
    <div class="daily-sides">
      ${side(t("common.you"), mine, parting?.mine)} ${side(t("daily.expert"), experts, parting?.experts)}
    </div>
    <div class="button-row">
      ${button("review", icon("search"), t("sheet.review"), review)}
      ${button("practise", icon("rotate-ccw"), t("daily.practise"), () => practise(record, { seat: 0 }))}
    </div>
  </section>`;
}

/** @param {string} name @param {number} margin @param {string} [choice] */
function side(name, margin, choice) {
  const outcome = margin > 0 ? "won" : margin < 0 ? "lost" : "level";
  return html`<div>
    <b>${name}</b>
    ${choice ? choicePicture(choice) : nothing}
    <span class="note">${t(`daily.margin.${outcome}`, { points: Math.abs(margin) })}</span>
  </div>`;
}

/** @param {string} choice a pass, a suit or a card */
function choicePicture(choice) {
  if (choice === "pass") return html`<span class="chip">${t("daily.pass")}</span>`;
  return choice.length === 1 ? suitDisc(choice) : cardPicture({ card: choice });
}

/** @param {DailyDay} day */
export function friendsPanel({ friends, lead, next }) {
  if (!friends.length) return nothing;
  return html`<section class="panel offer daily-friends">
      <h2>${t("daily.friends")}</h2>
      ${friends.map(friendRow)}
      ${!lead && next ? html`<p class="muted note">${t("daily.friends.wait")}</p>` : nothing}
    </section>
    ${friends.some((friend) => friend.botsChanged) ? warning("botsChanged") : nothing}`;
}

/** The way back to friends' results for other dates.
 * @param {DailyDay} day @param {(date: string) => unknown} choose */
export function otherDays({ friendsOn }, choose) {
  if (!friendsOn.length) return nothing;
  return html`<section class="panel offer" data-other-days>
    <h2>${t("daily.friends.otherDays")}</h2>
    <div class="button-row">
      ${friendsOn.map((date) => button("friends-day", nothing, dayAndMonth(date), () => choose(date)))}
    </div>
  </section>`;
}

/** @param {FriendsDay} friend */
function friendRow({ name: given, isImported, lead, leads, verdict }) {
  const name = given || t(isImported ? "daily.otherPhone" : "sharing.friend");
  return html`<div class="daily-friend" data-friend=${verdict ?? "waiting"}>
    <p><b><bdi>${name}</bdi></b> <span class="note">${leadWords(lead)}</span></p>
    ${verdict ? leadRow(leads) : nothing}
    ${verdict ? html`<p class="muted note">${say(`sharing.verdict.rival.${verdict}`, { name })}</p>` : nothing}
  </div>`;
}
