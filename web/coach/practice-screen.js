// One deal against the bots, with hints and undo.
import { back } from "../shell/router.js";
import { singleDeal } from "../table/single-deal.js";
import { mountTable } from "../table/table.js";

export { TABLE_STRINGS as strings, TABLE_STYLES as styles } from "../table/table.js";

/** @param {HTMLElement} root @param {import("../table/single-deal.js").SingleDeal} params */
export function open(root, params) {
  return mountTable(root, { ...singleDeal(params), finish: back });
}
