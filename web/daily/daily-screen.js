// One date of the daily challenge, today's by default, above the calendar that leads to the others.

import { cardRow } from "../cards/card-row.js";
import { ask } from "../engine/ask.js";
import { SHARING_STRINGS, SHARING_STYLES } from "../sharing/assets.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { go, setParams } from "../shell/router.js";
import { button } from "../ui/button.js";
import { dateWords, dayAndMonth, monthAround } from "../ui/dates.js";
import { toastError } from "../ui/errors.js";
import { languageButton } from "../ui/language.js";
import { loadPage } from "../ui/loading.js";
import { html, nothing } from "../vendor/lit-html.js";
import { calendar } from "./calendar.js";
import { dealPanel, friendsPanel, leadRow, leadWords, otherDays } from "./results.js";
import { openShare } from "./share-dialog.js";
import { clock, watchDate } from "./today.js";

/** @import {DailyDay, DailyMonth} from "../engine/protocol.js" */
/** @import {Visit} from "../ui/loading.js" */
/** @typedef {{date?: string, link?: string}} Wanted `link` is a friend's result */

export const strings = [...SHARING_STRINGS, "daily", "setup"];
export const styles = [...SHARING_STYLES, "daily/daily"];

/** @param {HTMLElement} root @param {Wanted} params */
export function open(root, params) {
  const options = { offersLanguage: Boolean(params.link) };
  return loadPage(root, t("daily.title"), (visit) => load(visit, params), options);
}

/** @param {Visit} visit @param {Wanted} params */
async function load({ root, signal, draw, fail }, params) {
  let wanted = params;
  // Old months come from the archive, so an earlier tap may be answered after a later one.
  let taps = 0;
  /** By their first dates. @type {Map<string, DailyMonth>} */
  const months = new Map();

  /** @param {Wanted} asked */
  async function show(asked) {
    const tap = ++taps;
    const { data: day } = await ask({ type: "daily_day", ...asked, ...clock() });
    if (signal.aborted || tap !== taps) return;
    // Today is kept without its date, so that it turns over at midnight and on a later visit.
    wanted = day.date === day.today ? {} : { date: day.date };
    setParams(asked.link ? asked : wanted);
    showMonth(day, day.date).catch(toastError);
  }

  /** @param {string} date */
  async function choose(date) {
    await show({ date }).catch(fail);
    if (signal.aborted) return;
    scrollTo(0, 0);
    root.querySelector("h2")?.focus({ preventScroll: true });
  }

  /** Draws at once, and again as the month's days are scored.
   * @param {DailyDay} day @param {string} month any date in it */
  async function showMonth(day, month) {
    const [tap, dates] = [taps, monthAround(month)];
    drawDay(day, month, months.get(dates[0]));
    for (let isCounted = false; !isCounted; ) {
      const { data } = await ask({ type: "daily_month", dates });
      if (signal.aborted || tap !== taps) return;
      months.set(dates[0], data);
      drawDay(day, month, data);
      isCounted = data.isCounted;
    }
  }

  /** @param {DailyDay} day @param {string} month any date in it @param {DailyMonth} [results] */
  function drawDay(day, month, results) {
    draw(html`${dayView(day, choose)}
      ${calendar(day, month, results, (other) => turnTo(day, other).catch(toastError), choose)}
      ${button("challenges", icon("swords"), t("daily.challenges"), () => go("challenges"))}
      ${params.link ? languageButton() : nothing}`);
  }

  /** @param {DailyDay} day @param {string} month any date in it */
  async function turnTo(day, month) {
    const tap = ++taps;
    const { data } = await ask({ type: "daily_calendar", date: month });
    if (tap === taps) await showMonth({ ...day, calendar: data }, month);
  }

  // If the archive is out of reach, old days stay with the recent ones.
  await ask({ type: "file_days" }).catch(() => {});
  if (!signal.aborted) watchDate(() => show(wanted).catch(fail), signal);
  await show(params);
}

/** @param {DailyDay} day @param {(date: string) => unknown} choose */
function dayView(day, choose) {
  const { date, today, deals, lead, next, toFinish } = day;
  const unfinished = (/** @type {string} */ yesterday) => html`<section class="panel offer">
    <p class="note">${t("daily.toFinish")}</p>
    ${button("yesterday", nothing, t("daily.finishYesterday"), () => choose(yesterday))}
  </section>`;
  // In the middle of a day, the deal that has just been played comes first.
  const listed = lead ? deals : deals.toReversed();
  return html`${hero(day)} ${toFinish ? unfinished(toFinish) : nothing}
    ${friendsPanel(day)} ${listed.map(dealPanel)}
    ${next && !deals.length ? html`<p class="muted note">${t("daily.firstCounts")}</p>` : nothing}
    ${next || lead ? html`<div class="page-foot daily-foot">${mainButton(day)}</div>` : nothing}
    ${date === today ? otherDays(day, choose) : button("today", icon("calendar"), t("daily.toToday"), () => choose(today))}`;
}

/** @param {DailyDay} day */
function hero({ date, today, standing, deals, lead, next, streak }) {
  const when = standing === "ahead" ? "ahead" : date === today ? "today" : "other";
  const isFresh = next !== null && !deals.length;
  return html`<section class="hero rug daily-hero" data-day=${date} data-standing=${standing}>
    <h2 tabindex="-1">${lead ? t(`daily.verdict.${lead.verdict}`) : t(`daily.${when}`)}</h2>
    <p class="note">${dateWords({ weekday: "long" })(date)} ${dayAndMonth(date)}</p>
    ${isFresh ? html`${cardRow(next.hand)}<p class="note">${t("daily.task")}</p>` : nothing}
    ${deals.length ? leadRow(deals.map((deal) => deal.lead)) : nothing}
    ${lead?.points ? html`<p><b>${leadWords(lead)}</b></p>` : nothing}
    ${standing === "counts" ? nothing : html`<p class="note">${t(`daily.standing.${standing}`)}</p>`}
    ${streak && standing === "counts" ? html`<p class="chip daily-streak" data-streak=${streak}>${icon("flame")}${t("daily.streak", { days: streak })}</p>` : nothing}
    ${lead && date === today ? html`<p class="muted note">${t("daily.tomorrow")}</p>` : nothing}
  </section>`;
}

/** @param {DailyDay} day */
function mainButton(day) {
  const { date, next, lead } = day;
  if (lead)
    return button(
      "share",
      icon("share-2"),
      t("daily.share"),
      () => openShare(day, lead),
      "primary",
    );
  if (!next) return nothing;
  const { number, isBegun } = next;
  const play = () => {
    setParams({ date }); // The way back leads to this day, even if midnight passes at the table.
    go("table", { game: "daily", date, number });
  };
  const label = t(isBegun ? "daily.resume" : "daily.play", { number: number + 1 });
  return button("start", icon("play"), label, play, "primary");
}
