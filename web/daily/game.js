// The first attempt at one of a day's deals. The engine saves it after every action.
import { ask } from "../engine/ask.js";
import { clock } from "./today.js";

/** @typedef {{date: string, number: number}} DailyDeal */

/** @param {DailyDeal} params @returns {import("../table/types.js").Game} */
export function game({ date, number }) {
  // The expert plays while the score sheet is read. A failure shows on the day's own screen.
  const score = () => ask({ type: "daily_day", date, ...clock() }).catch(() => {});
  return {
    opening: { type: "open_daily", date, number, ...clock() },
    onRecord() {},
    onRest: ({ sheet }) => sheet && score(),
  };
}
