// One deal against the bots, beside the live match and never saved over it.
import { back, setParams } from "../router.js";
import { mountTable, TABLE_STRINGS, TABLE_STYLES } from "../table/table.js";

export const strings = TABLE_STRINGS;
export const styles = TABLE_STYLES;

/** `opening` is the request that makes the deal, from `record` if it needs one.
 * @param {HTMLElement} root
 * @param {{record?: string, opening?: import("../table/types.js").Request}} params */
export function open(root, { record, opening }) {
  return mountTable(root, {
    record: record ?? null,
    opening: opening ?? { type: "look" },
    keep(played) {
      setParams({ record: played });
      return true;
    },
    finish: back,
  });
}
