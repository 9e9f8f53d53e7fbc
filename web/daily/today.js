// The phone's own date, and what the daily challenge's summary says of it. It needs no engine.
import { summaryOf } from "../engine/summaries.js";

export const DEALS_A_DAY = 3;

/** The phone's own date, `ahead` days from now, as "2026-03-21". */
export function localDate(ahead = 0) {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + ahead);
  return new Date(day).toISOString().slice(0, 10);
}

/** What the engine needs to know the date. */
export function clock() {
  return { now: Date.now(), zone: -new Date().getTimezoneOffset() };
}

/** The streak, how many of today's deals are done, and this week's seven days.
 * @param {number} firstWeekday 6 for Saturday, 1 for Monday */
export function dailyState(firstWeekday) {
  const { runs = [], dealsDone = {} } = summaryOf("daily") ?? {};
  const today = localDate();
  const run = runs.find(
    ({ since, through, until }) => since <= today && (today <= through || Date.now() < until),
  );
  const daysGone = (new Date().getDay() - firstWeekday + 7) % 7;
  const week = Array.from({ length: 7 }, (_, place) => {
    const date = localDate(place - daysGone);
    return { isToday: date === today, isDone: dealsDone[date] === DEALS_A_DAY };
  });
  const done = dealsDone[today] ?? 0;
  return { streak: run?.days ?? 0, dealsDone: done, isDone: done === DEALS_A_DAY, week };
}

/** Calls `onChange` at midnight, and when the clock or the zone moves the date.
 * @param {() => unknown} onChange @param {AbortSignal} signal */
export function watchDate(onChange, signal) {
  let date = localDate();
  // One timer set for midnight would miss a changed clock, and sleeps while the phone does.
  const timer = setInterval(() => {
    if (date === localDate()) return;
    date = localDate();
    onChange();
  }, 1000);
  signal.addEventListener("abort", () => clearInterval(timer));
}
