// What the page can know of the saved match without the engine (belot/table/saved_match.py).

import { summaryOf } from "../engine/summaries.js";
import { readItem, storedKeys } from "../storage/items.js";

/** "unknown" lasts until the engine has seen the save. */
export function savedState() {
  if (readItem("match") === null) return "none";
  const summary = summaryOf("match");
  return !summary ? "unknown" : summary.finished ? "finished" : "unfinished";
}

/** False saves the engine from loading the history's code. */
export function hasMatchToFile() {
  const isWaiting = storedKeys().some((key) => key.startsWith("pending:"));
  return isWaiting || ["finished", "unknown"].includes(savedState());
}
