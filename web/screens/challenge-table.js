// A challenge in play. Its record lives in the browser's history, beside the saved match.
import { go, setParams } from "../router.js";
import { mountTable, TABLE_STRINGS, TABLE_STYLES } from "../table/table.js";

export const strings = TABLE_STRINGS;
export const styles = TABLE_STYLES;

/** @param {HTMLElement} root
 * @param {{record?: string, opening?: import("../table/types.js").Request}} params */
export function open(root, { record, opening }) {
  return mountTable(root, {
    record: record ?? null,
    opening: opening ?? { type: "look" },
    withoutHints: true,
    keep(played) {
      setParams({ record: played });
      return true;
    },
    finish: (played) => go("challenge-result", { record: played }, { replace: true }),
  });
}
