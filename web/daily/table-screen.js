// The first attempt at one of a day's deals. It is saved after every action, apart from the match.
import { ask } from "../engine/ask.js";
import { back } from "../shell/router.js";
import { engineLink } from "../table/engine-link.js";
import { mountTable } from "../table/table.js";
import { clock } from "./today.js";

export { TABLE_STRINGS as strings, TABLE_STYLES as styles } from "../table/table.js";

/** @param {HTMLElement} root @param {{date: string, number: number}} params */
export function open(root, { date, number }) {
  const link = engineLink({ opening: { type: "open_daily", date, number, ...clock() } });
  // The expert plays while the score sheet is read. A failure shows on the day's own screen.
  const score = () => ask({ type: "daily_day", date, ...clock() }).catch(() => {});
  return mountTable(root, { link, finish: back, onRest: ({ sheet }) => sheet && score() });
}
