// Times, and dates such as "2026-03-21", in the calendar of the player's language (Jalali for Persian).
import { language } from "../shell/i18n.js";

const DAY_MS = 86_400_000;

/** @param {string} date @param {number} days */
export function shifted(date, days) {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/** Sunday is 0. @param {string} date */
export function weekday(date) {
  return new Date(date).getUTCDay();
}

/** @param {Intl.DateTimeFormatOptions} options @returns {(date: string) => string} */
export function dateWords(options) {
  const format = new Intl.DateTimeFormat(language(), { ...options, timeZone: "UTC" });
  return (date) => format.format(new Date(date));
}

/** Every date of the month that holds `date`. @param {string} date */
export function monthAround(date) {
  const month = dateWords({ month: "numeric" });
  const near = Array.from({ length: 61 }, (_, place) => shifted(date, place - 30));
  return near.filter((other) => month(other) === month(date));
}

/** Persian's own pattern puts the year before the month, which nobody says. @param {string} date */
export function monthAndYear(date) {
  return `${dateWords({ month: "long" })(date)} ${dateWords({ year: "numeric" })(date)}`;
}

/** @param {string} date */
export function dayAndMonth(date) {
  return dateWords({ day: "numeric", month: "long" })(date);
}

/** @param {number} time */
export function dateAndTime(time) {
  return new Date(time).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
}
