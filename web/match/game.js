// The live match: saved after every action, and played in one tab at a time.

import { ask } from "../engine/ask.js";
import { chance } from "../engine/chance.js";
import { coached, REPORT_STRINGS, REPORT_STYLES } from "../progress/reports.js";
import { currentScreen, go, home, prepare, setParams } from "../shell/router.js";
import { changeSettings, settings } from "../shell/settings.js";
import { archiveFinished, closeMatch } from "./archiving.js";
import { defaultNames } from "./default-names.js";
import { savedState } from "./saved.js";
import { abandonedSave, confirmAbandoning } from "./start-match.js";
import { claimTable } from "./tab-lock.js";

/** @import {Game, Request} from "../table/types.js" */
/** @import {MatchChoice} from "./start-match.js" */

export const strings = REPORT_STRINGS;
export const styles = REPORT_STYLES;

// The save has changed or cannot be read. Home says what became of it.
const LEADS_HOME = ["changed_elsewhere", "record_damaged", "record_newer", "unknown_rule"];

/** @param {AbortController} visit */
async function mayBegin(visit) {
  const release = await claimTable(() => {
    visit.abort();
    home();
  });
  if (visit.signal.aborted) release?.();
  else if (release) visit.signal.addEventListener("abort", release);
  else home();
  return release !== null;
}

/** @param {MatchChoice} choice */
function isNew({ setup, stage, isQuick = false }) {
  return isQuick || setup !== undefined || stage !== undefined;
}

async function goHomeExplained() {
  await ask({ type: "examine_save" });
  if (currentScreen() === "table") home();
}

/** @param {MatchChoice} choice @param {string | null} abandoning @returns {Request} */
function startRequest({ setup, stage }, abandoning) {
  const start = { defaultNames: defaultNames(), abandoning, ...chance() };
  if (setup) return { type: "new_match", ...setup, ...start };
  if (stage) return { type: "start_stage", stage, stored: settings.setup, ...start };
  return { type: "quick_play", stored: settings.setup, ...start };
}

/** Starts the match that was chosen, or else goes on with the saved one.
 * @param {MatchChoice} params @returns {Game} */
export function game(params) {
  let isStarting = isNew(params);

  /** The saved match is not the one that the player agreed to lose.
   * @param {string} id @param {(request: Request) => unknown} send */
  async function askAgain(id, send) {
    const isMeant = await confirmAbandoning();
    if (currentScreen() !== "table") return;
    if (isMeant) send(startRequest(params, id));
    else home();
  }

  return coached({
    mayBegin,
    opening: isStarting ? startRequest(params, abandonedSave()) : { type: "resume_match" },
    onRecord() {
      if (!isStarting) return;
      isStarting = false;
      // From now on a reload must go on with this match, not start another.
      setParams({});
      if (params.remember) changeSettings({ setup: params.setup });
      archiveFinished();
    },
    onRest({ sheet, lineup }) {
      if (sheet?.final) archiveFinished();
      else if (lineup.inRoom && savedState() === "unfinished") {
        go("host-room", { resumes: true }, { replace: true });
      }
    },
    async finish({ lineup }, record) {
      if (!(await prepare("result"))) return;
      await closeMatch(record);
      if (currentScreen() !== "table") return;
      const room = lineup.inRoom ? "host-room" : undefined;
      go("result", { record, room }, { replace: true });
    },
    onRefusal({ code, details }, send) {
      if (code === "match_in_the_way") askAgain(details.id, send);
      // Stored settings that this release cannot play are mended in New match.
      else if (isStarting && code) go("new-match", {}, { replace: true });
      else if (LEADS_HOME.includes(code)) goHomeExplained();
      else return false;
      return true;
    },
  });
}
