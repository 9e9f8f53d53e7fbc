// A challenge in play: no help, and both results at the end.
import { go, setParams } from "../shell/router.js";
import { singleDeal } from "../table/single-deal.js";
import { mountTable } from "../table/table.js";
import { memory, noteAttempt } from "./memory.js";

export { TABLE_STRINGS as strings, TABLE_STYLES as styles } from "../table/table.js";

/** @param {HTMLElement} root
 * @param {import("../table/single-deal.js").SingleDeal & {deck?: string}} params */
export function open(root, { record, opening, deck }) {
  // The cards may have been seen since this try was left, so the engine is told each time.
  const request = { ...opening, type: "open_challenge", resumes: !opening, memory: memory() };
  return mountTable(root, {
    ...singleDeal({ record, opening: request }),
    withoutHints: true,
    keep(played) {
      setParams({ record: played, deck });
      if (deck) noteAttempt(deck, played);
      return true;
    },
    finish: (played) => go("challenge-result", { record: played }, { replace: true }),
  });
}
