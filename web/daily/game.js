// The first attempt at one of a day's deals. The engine saves it after every action.
import { ask } from "../engine/ask.js";
import { t } from "../shell/i18n.js";
import { clock, DEALS_A_DAY } from "./today.js";

/** @typedef {{date: string, number: number}} DailyDeal */

/** @param {DailyDeal} params @returns {import("../table/types.js").Game} */
export function game({ date, number }) {
  // The expert plays while the score sheet is read. A failure shows on the day's own screen.
  const score = () => ask({ type: "daily_day", date, ...clock() }).catch(() => {});
  return {
    opening: { type: "open_daily", date, number, ...clock() },
    place: t("common.masters.deal", { number: number + 1, deals: DEALS_A_DAY }),
    onRecord() {},
    onRest: ({ sheet }) => sheet && score(),
  };
}
