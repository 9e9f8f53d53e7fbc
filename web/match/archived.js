// The archive's finished matches: their keys, and the tally that sums them up.
import { ask } from "../engine/ask.js";
import { countKeys, lastKeys, listKeys } from "../storage/archive.js";

const SUMMARIES = "archive/summary/";

/** The oldest first. */
export async function archivedKeys() {
  return (await listKeys(SUMMARIES)).map((key) => key.slice(SUMMARIES.length));
}

export function archivedCount() {
  return countKeys(SUMMARIES);
}

/** The last few of `archivedKeys`, without reading the others.
 * @param {number} count @param {string} [before] a key that they must precede */
export async function latestKeys(count, before) {
  const keys = await lastKeys(SUMMARIES, count, before && SUMMARIES + before);
  return keys.map((key) => key.slice(SUMMARIES.length));
}

/** Finishes the tally. That takes more than a moment only the first time.
 * @param {AbortSignal} signal @param {number} [matches] how many there are, if that is known
 * @param {(counted: number) => void} [onProgress] */
export async function countHistory(signal, matches, onProgress) {
  let { data: counted } = await ask({ type: "count_history", matches });
  while (counted !== null) {
    signal.throwIfAborted();
    onProgress?.(counted);
    counted = (await ask({ type: "count_history" })).data;
  }
}
