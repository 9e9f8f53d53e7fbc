// The first attempt at one of a day's deals. It is saved after every action, apart from the match.
import { back } from "../shell/router.js";
import { engineLink } from "../table/engine-link.js";
import { mountTable } from "../table/table.js";
import { askDaily, dealKeeper, keepSave, situation } from "./progress.js";

/** @import {DailyReply} from "../engine/protocol.js" */
/** @import {Link} from "../table/types.js" */

export { TABLE_STRINGS as strings, TABLE_STYLES as styles } from "../table/table.js";

/** @param {HTMLElement} root @param {{date: string, number: number}} params */
export function open(root, { date, number }) {
  const keepDeal = dealKeeper();
  const engine = engineLink({
    opening: { type: "open_daily", date, number, ...situation() },
    keep(record) {
      const isKept = keepDeal(record);
      if (!isKept) back();
      return isKept;
    },
  });
  /** @type {Link} */
  const link = {
    ...engine,
    async send(request) {
      const answer = await engine.send(request);
      if (request.type === "open_daily") keepSave(/** @type {DailyReply} */ (answer.data).save);
      return answer;
    },
  };
  // The expert plays while the score sheet is read. A failure shows on the day's own screen.
  const score = () => askDaily({ type: "daily_day", date }).catch(() => {});
  const leave = mountTable(root, { link, finish: back, onRest: ({ sheet }) => sheet && score() });
  return () => {
    leave();
    score(); // for Home, in case the last card was played but the sheet not reached
  };
}
