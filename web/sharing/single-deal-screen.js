// One deal beside the live match, for practice or as a challenge. Its record lives in the
// browser's history, never in the save.
import { back, go, setParams } from "../shell/router.js";
import { engineLink } from "../table/engine-link.js";
import { mountTable } from "../table/table.js";

/** @import {Request} from "../table/types.js" */

export { TABLE_STRINGS as strings, TABLE_STYLES as styles } from "../table/table.js";

/** @param {HTMLElement} root @param {{record?: string, opening?: Request, isChallenge?: boolean}} params */
export function open(root, { record, opening, isChallenge }) {
  const link = engineLink({
    record,
    opening: opening ?? { type: isChallenge ? "resume_challenge" : "look" },
    onRecord: (played) => setParams({ record: played, isChallenge }),
  });
  const showResults = () => go("challenge-result", { record: link.record() }, { replace: true });
  return mountTable(root, { link, finish: isChallenge ? showResults : back });
}
