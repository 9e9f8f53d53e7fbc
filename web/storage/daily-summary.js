// What the engine last said about the daily challenge, so that Home need not wait for the engine.
import { readItem } from "./items.js";

export const DAILY_SUMMARY = "daily-summary";
const VERSION = 1;
const DEALS_A_DAY = 3;

/** @typedef {{days: number, from: string, through: string, until: number}} Run */

/** The phone's own date, `ahead` days from now, as "2026-03-21". */
export function localDate(ahead = 0) {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + ahead);
  return new Date(day).toISOString().slice(0, 10);
}

/** The streak, how many of today's deals are done, and this week's seven days.
 * @param {number} firstWeekday 6 for Saturday, 1 for Monday */
export function dailyState(firstWeekday) {
  const { runs, dealsDone } = stored();
  const today = localDate();
  const run = runs.find(
    ({ from, through, until }) => from <= today && (today <= through || Date.now() < until),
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

/** @returns {{runs: Run[], dealsDone: Record<string, number>}} */
function stored() {
  try {
    const { version, runs, dealsDone } = JSON.parse(readItem(DAILY_SUMMARY) ?? "");
    if (version === VERSION) return { runs: runs.filter(Boolean), dealsDone: { ...dealsDone } };
  } catch {
    // The engine writes it afresh when the challenge is next opened.
  }
  return { runs: [], dealsDone: {} };
}
