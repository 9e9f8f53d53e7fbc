// One deal beside the live match. Its record lives in the browser's history, never in the save.
import { setParams } from "../shell/router.js";

/** @import {Mode, Request} from "./types.js" */
/** @typedef {{record?: string, opening?: Request}} SingleDeal */

/** `opening` is the request that makes the deal, from `record` if it needs one.
 * @param {SingleDeal} params @returns {Omit<Mode, "finish">} */
export function singleDeal({ record, opening }) {
  return {
    record: record ?? null,
    opening: opening ?? { type: "look" },
    keep(played) {
      setParams({ record: played });
      return true;
    },
  };
}
