// What the page can know of the saved match without the engine (belot/table/saved_match.py).

import { summaryOf } from "../engine/summaries.js";
import { readItem, storedKeys } from "../storage/items.js";

/** "unknown" lasts until the engine has seen the save. */
export function savedState() {
  if (readItem("match") === null) return "none";
  const summary = summaryOf("match");
  return !summary ? "unknown" : summary.finished ? "finished" : "unfinished";
}

/** Whether a finished match may be waiting for the archive. If not, the engine need not be asked. */
export function hasMatchToFile() {
  const isWaiting = storedKeys().some((key) => key.startsWith("pending:"));
  return isWaiting || ["finished", "unknown"].includes(savedState());
}
