// A month of daily challenges. Any day up to today can be opened.
import { customs, t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { dateWords, monthAndYear, monthAround, shifted, weekday } from "../ui/dates.js";
import { html, nothing } from "../vendor/lit-html.js";
import { leadWords } from "./results.js";

/** @import {DailyDay, DailyMonth} from "../engine/protocol.js" */

const MARKS = ["onTime", "late", "begun"];

/** @param {DailyDay} day @param {string} shown any date of the month on show
 * @param {DailyMonth | undefined} month its results, as far as they are known
 * @param {(date: string) => unknown} turnTo @param {(date: string) => unknown} choose */
export function calendar(day, shown, month, turnTo, choose) {
  const { today, longest } = day;
  const { marks, friends, latest } = day.calendar;
  const dates = monthAround(shown);
  const [first, last] = [dates[0], dates[dates.length - 1]];
  const blanks = (weekday(first) - customs().firstWeekday + 7) % 7;
  const week = Array.from({ length: 7 }, (_, place) => shifted(first, place - blanks));
  const initial = dateWords({ weekday: "narrow" });
  const [number, inFull] = [dateWords({ day: "numeric" }), dateWords({ dateStyle: "long" })];
  // Days that were played stay within reach when the clock is put back.
  const hasLater = [today, latest ?? today].some((date) => date > last);

  /** @param {string} date */
  function cell(date) {
    const [mark, hasFriends] = [marks[date], friends.includes(date)];
    const lead = month?.leads[date];
    const facts = [
      mark && t(`daily.mark.${mark}`),
      lead && leadWords(lead),
      hasFriends && t("daily.mark.friends"),
    ];
    const label = [inFull(date), ...facts.filter(Boolean)].join(t("common.comma"));
    return html`<button type="button" class="calendar-day" data-date=${date} data-mark=${mark ?? nothing}
      ?data-ahead=${lead?.verdict === "ahead"} ?data-friends=${hasFriends} aria-label=${label}
      aria-current=${date === today ? "date" : nothing} aria-pressed=${date === day.date}
      ?disabled=${date > today && !mark && !hasFriends} @click=${() => choose(date)}><span>${number(date)}</span></button>`;
  }

  return html`<section class="panel calendar">
    <div class="calendar-bar">
      <button type="button" class="icon-button" data-action="earlier" aria-label=${t("daily.month.earlier")}
        @click=${() => turnTo(shifted(first, -1))}>${icon("chevron-right")}</button>
      <h2 aria-live="polite">${monthAndYear(first)}</h2>
      <button type="button" class="icon-button" data-action="later" aria-label=${t("daily.month.later")}
        ?disabled=${!hasLater} @click=${() => turnTo(shifted(last, 1))}>${icon("chevron-right")}</button>
    </div>
    <div class="calendar-days">
      ${week.map((date) => html`<span class="muted note" aria-hidden="true">${initial(date)}</span>`)}
      ${week.slice(0, blanks).map(() => html`<span></span>`)} ${dates.map(cell)}
    </div>
    ${month?.total ? monthLine(month, month.total) : nothing}
    ${latest ? legend(friends.length > 0) : nothing}
    ${longest > 1 ? html`<p class="note">${t("daily.longest", { days: longest })}</p>` : nothing}
  </section>`;
}

/** @param {DailyMonth} month @param {NonNullable<DailyMonth["total"]>} total */
function monthLine({ days, daysAhead }, total) {
  return html`<p class="calendar-month" data-month-lead=${total.verdict}>
    <b>${t(`daily.month.${total.verdict}`, { points: Math.abs(total.points) })}</b>
    ${daysAhead ? html`<span class="note">${t("daily.month.daysAhead", { daysAhead, days })}</span>` : nothing}
  </p>`;
}

/** @param {boolean} hasFriends */
function legend(hasFriends) {
  return html`<p class="calendar-key muted note" aria-hidden="true">
    <span data-ahead><span></span>${t("daily.mark.ahead")}</span>
    ${MARKS.map((mark) => html`<span data-mark=${mark}><span></span>${t(`daily.mark.${mark}`)}</span>`)}
    ${hasFriends ? html`<span data-friends><span></span>${t("daily.mark.friends")}</span>` : nothing}
  </p>`;
}
