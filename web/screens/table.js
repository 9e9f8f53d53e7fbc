// The live match: saved after every action, and played in one tab at a time.
import { archiveMatch } from "../history/archive.js";
import { clearMatch, loadMatch, noteArchived, saveMatch, setMatchAside } from "../platform/save.js";
import { claimTable } from "../platform/tab-lock.js";
import { currentScreen, go, home, setParams } from "../router.js";
import { mountTable, TABLE_STRINGS, TABLE_STYLES } from "../table/table.js";
import { chance } from "../ui/chance.js";

/** @import {Mode} from "../table/types.js" */

export const strings = TABLE_STRINGS;
export const styles = TABLE_STYLES;

/** With `setup` it starts a match; without, it goes on with the saved one.
 * @param {HTMLElement} root @param {{setup?: import("../settings.js").Setup}} params */
export function open(root, { setup }) {
  let hasLeft = false;
  /** @type {(() => void)[]} */
  const undoings = [];
  const leave = () => {
    hasLeft = true;
    for (const undo of undoings.splice(0)) undo();
  };
  const giveWay = () => {
    leave();
    home();
  };
  claimTable(giveWay).then((release) => {
    if (hasLeft) return release?.();
    if (release) undoings.push(release);
    const saved = release ? loadMatch() : null;
    if (!release || !(saved || setup)) return home();
    undoings.unshift(mountTable(root, liveMatch(saved, setup)));
  });
  return leave;
}

/** @param {string | null} saved @param {import("../settings.js").Setup} [setup] @returns {Mode} */
function liveMatch(saved, setup) {
  let isStarting = setup !== undefined;
  return {
    record: setup ? null : saved,
    opening: setup ? { type: "new_match", ...setup, ...chance() } : { type: "look" },
    keep(record) {
      // From now on a reload must go on with this match, not start another.
      if (isStarting) setParams({});
      isStarting = false;
      const isSaved = saveMatch(record);
      if (!isSaved) home();
      return isSaved;
    },
    async onRest(record, frame) {
      if (frame.sheet?.final && (await archiveMatch(record))) noteArchived(record);
    },
    async finish(record) {
      if (await archiveMatch(record)) clearMatch();
      if (currentScreen() === "table") go("result", { record }, { replace: true });
    },
    onRefusal(refusal) {
      if (isStarting) {
        // Stored settings that this release cannot play are mended in New match.
        if (refusal.code) go("new-match", {}, { replace: true });
        return Boolean(refusal.code);
      }
      if (!setMatchAside(refusal)) return false;
      home();
      return true;
    },
  };
}
