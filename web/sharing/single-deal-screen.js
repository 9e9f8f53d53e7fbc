// One deal beside the live match, for practice or as a challenge. Its record lives in the
// browser's history, never in the save.
import { back, go, setParams } from "../shell/router.js";
import { engineLink } from "../table/engine-link.js";
import { mountTable } from "../table/table.js";
import { memory, noteAttempt, noteResult } from "./memory.js";

/** @import {Request} from "../table/types.js" */

export { TABLE_STRINGS as strings, TABLE_STYLES as styles } from "../table/table.js";

/** `deck` is the name under which the phone remembers its try at a challenge.
 * @param {HTMLElement} root @param {{record?: string, opening?: Request, deck?: string}} params */
export function open(root, { record, opening, deck }) {
  const link = engineLink({
    record,
    opening: deck ? withMemory(opening) : opening,
    keep(played) {
      setParams({ record: played, deck });
      if (deck) noteAttempt(deck, played);
      return true;
    },
  });
  const showResults = () => go("challenge-result", { record: link.record() }, { replace: true });
  return mountTable(root, {
    link,
    finish: deck ? showResults : back,
    onRest({ sheet, viewer }) {
      const played = link.record();
      if (deck && sheet && played) noteResult(deck, viewer, played);
    },
  });
}

/** The cards may have been seen since this try was left, so the engine is told each time.
 * @param {Request | undefined} opening @returns {Request} */
function withMemory(opening) {
  if (opening?.type === "open_challenge") return { ...opening, memory: memory() };
  return { type: "resume_challenge", memory: memory() };
}
