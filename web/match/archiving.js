// Brings finished matches to the archive, wherever they are noticed.
import { ask } from "../engine/ask.js";
import { dismissNotice, showNotice } from "../shell/notices.js";
import { addEntries } from "../storage/archive.js";
import { keepProgress, storedProgress } from "../storage/ladder-progress.js";
import {
  noteArchived,
  peekMatch,
  setMatchAside,
  stateOf,
  unarchivedMatches,
} from "../storage/saved-match.js";
import { askToKeepHistory } from "./persistence.js";

const WARNING = "common.notArchived";

/** One round at a time, so that none stores again what has been deleted since. */
let lastRound = Promise.resolve();

/** It never throws: a match that cannot be stored stays where it is, with a warning. */
export function archiveFinished() {
  lastRound = lastRound.then(archiveAll).catch(() => showNotice(WARNING, WARNING));
  return lastRound;
}

/** Has the engine look at a save that has no summary. */
export async function examineSave() {
  const saved = peekMatch();
  if (stateOf(saved) !== "unknown") return;
  await ask({ type: "look" }, saved).catch((refusal) => setMatchAside(refusal, saved));
}

async function archiveAll() {
  await examineSave();
  for (const record of unarchivedMatches()) {
    try {
      // First, so that an archive that fails costs no stage of the ladder.
      const { data: progress } = await ask({ type: "climb", progress: storedProgress() }, record);
      if (progress) keepProgress(progress);
      const { data: entry } = await ask({ type: "archive_entry" }, record);
      await addEntries([entry]);
      noteArchived(record, entry);
      askToKeepHistory();
    } catch (error) {
      if (!setMatchAside(/** @type {{code: string}} */ (error), record)) throw error;
    }
  }
  dismissNotice(WARNING);
}
