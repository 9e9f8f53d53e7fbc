// The live match: saved after every action, and played in one tab at a time.

import { chance } from "../engine/chance.js";
import { coached, REPORT_STRINGS, REPORT_STYLES } from "../progress/reports.js";
import { t } from "../shell/i18n.js";
import { currentScreen, go, home, setParams } from "../shell/router.js";
import { changeSettings, settings } from "../shell/settings.js";
import {
  clearMatch,
  loadMatch,
  peekMatch,
  saveIdentity,
  saveMatch,
  saveMove,
  setMatchAside,
  stateOf,
} from "../storage/saved-match.js";
import { engineLink } from "../table/engine-link.js";
import { mountTable, TABLE_STRINGS, TABLE_STYLES } from "../table/table.js";
import { loadPage } from "../ui/loading.js";
import { archiveFinished, examineSave } from "./archiving.js";
import { defaultNames } from "./default-names.js";
import { abandonedSave, confirmAbandoning } from "./start-match.js";
import { claimTable } from "./tab-lock.js";

/** @import {Mode} from "../table/types.js" */
/** @import {MatchWish} from "./start-match.js" */

export const strings = [...TABLE_STRINGS, ...REPORT_STRINGS];
export const styles = [...TABLE_STYLES, ...REPORT_STYLES];

/** Starts the match that is wished for, or else goes on with the saved one.
 * @param {HTMLElement} root @param {MatchWish} params */
export function open(root, params) {
  const abandoned = abandonedSave();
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

  /** The save may not be the one that was there when the match was asked for. */
  async function mayReplaceSave() {
    if (saveIdentity() === abandoned) return true;
    if (stateOf(loadMatch()) === "unknown") {
      const endWaiting = loadPage(root, t("common.newMatch"), async () => {});
      undoings.push(endWaiting);
      await examineSave();
      endWaiting();
      if (hasLeft) return false;
    }
    return !["unfinished", "unknown"].includes(stateOf(loadMatch())) || confirmAbandoning();
  }

  claimTable(giveWay).then(async (release) => {
    if (hasLeft) return release?.();
    if (!release) return home();
    undoings.push(release);
    const mayPlay = isNew(params) ? await mayReplaceSave() : loadMatch() !== null;
    if (hasLeft) return;
    if (!mayPlay) return home();
    undoings.unshift(mountTable(root, coached(liveMatch(params))));
  });
  return leave;
}

/** @param {MatchWish} wish */
function isNew({ setup, stage, isQuick = false }) {
  return isQuick || setup !== undefined || stage !== undefined;
}

/** @param {MatchWish} wish @returns {Mode["link"]["opening"]} */
function startRequest({ setup, stage }) {
  const start = { defaultNames: defaultNames(), ...chance() };
  if (setup) return { type: "new_match", ...setup, ...start };
  if (stage) return { type: "start_stage", stage, stored: settings.setup, ...start };
  return { type: "quick_play", stored: settings.setup, ...start };
}

/** @param {MatchWish} params @returns {Mode} */
function liveMatch(params) {
  let isStarting = isNew(params);

  /** @param {string} record */
  function begin(record) {
    isStarting = false;
    // From now on a reload must go on with this match, not start another.
    setParams({});
    if (!saveMatch(record)) return false;
    if (params.remember) changeSettings({ setup: params.setup });
    archiveFinished();
    return true;
  }

  const link = engineLink({
    record: isStarting ? null : loadMatch(),
    opening: isStarting ? startRequest(params) : { type: "look" },
    keep(record) {
      const isSaved = isStarting ? begin(record) : saveMove(record);
      if (!isSaved) home();
      return isSaved;
    },
  });

  return {
    link,
    onRest({ sheet, lineup }) {
      if (sheet?.final) archiveFinished();
      else if (lineup.inRoom && stateOf(peekMatch()) === "unfinished") {
        go("host-room", {}, { replace: true });
      }
    },
    async finish({ lineup }) {
      await archiveFinished();
      if (currentScreen() !== "table") return;
      if (stateOf(peekMatch()) === "archived") clearMatch();
      const room = lineup.inRoom ? "host-room" : undefined;
      go("result", { record: link.record(), room }, { replace: true });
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
