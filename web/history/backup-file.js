// Carries a backup between a file, the engine and storage. The engine does the reading and merging.
import { ask } from "../engine/ask.js";
import { askAboutFile } from "../engine/throwaway-worker.js";
import { checkedSettings } from "../shell/settings.js";
import { addEntries, archivedKeys, readParts } from "../storage/archive.js";
import { PARTS, storedParts } from "./backup-parts.js";
import { batches } from "./batches.js";

/** @import {Entry} from "../storage/archive.js" */
/** @typedef {(stage: "saving" | "reading" | "checking", share?: number) => void} OnProgress */
/** @typedef {{number: number, key: string, text: string}} Found */
/** @typedef {{code: string, details: {match: number}}} Fault Why a match was left out. */
/** @typedef {{added: Entry[], repaired: Entry[], known: string[], faults: Fault[]}} Weighed */
/**
 * @typedef {object} Change What happens to one part: see belot/history/parts.py.
 * @property {string | null} text
 * @property {string | null} note
 * @property {string | null} offer
 * @property {string | null} fault
 * @property {Entry | null} [entry]
 */
/**
 * @typedef {object} Imported
 * @property {number} added
 * @property {number} repaired
 * @property {number} known
 * @property {Fault[]} faults
 * @property {Record<string, Change>} changes by part
 */

const RECORDS_WRITTEN_AT_ONCE = 100;
const RECORDS_REPLAYED_AT_ONCE = 20;

/** @param {AbortSignal} signal @param {OnProgress} onProgress */
export async function exportBackup(signal, onProgress) {
  const keys = await archivedKeys();
  const { data: head } = await ask({ type: "export_head", now: Date.now(), parts: storedParts() });
  const parts = [head.opening];
  let written = 0;
  const report = (/** @type {number} */ share) => onProgress("saving", share);
  for (const batch of batches(keys, RECORDS_WRITTEN_AT_ONCE, signal, report)) {
    const records = await readParts("record", batch);
    const { data } = await ask({ type: "export_matches", records, written });
    parts.push(new Blob([data.text]));
    written += data.count;
  }
  const file = new Blob([...parts, head.closing], { type: "application/json" });
  const leftOut = head.leftOut + keys.length - written;
  return { file, written, leftOut, isTooLarge: file.size > head.mostBytes };
}

/** Stores nothing until the whole file has been read and every new match replayed.
 * @param {Blob} file @param {AbortSignal} signal @param {OnProgress} onProgress
 * @returns {Promise<Imported>} */
export async function importBackup(file, signal, onProgress) {
  await ask({ type: "check_backup_size", size: file.size });
  onProgress("reading");
  const contents = await askAboutFile("read_backup", file, signal);
  const { added, repaired, known, faults } = await weigh(contents.matches, signal, onProgress);
  const changes = await merge(contents.parts, added);
  const displaced = Object.values(changes).flatMap(({ entry }) => entry ?? []);
  signal.throwIfAborted();
  await addEntries([...displaced, ...added, ...repaired]);
  for (const [name, change] of Object.entries(changes)) changes[name] = await apply(name, change);
  // A match may be in the file twice.
  const count = (/** @type {Entry[]} */ entries) => new Set(entries.map(({ key }) => key)).size;
  return {
    added: count(added),
    repaired: count(repaired),
    known: new Set(known).size,
    faults: [...contents.faults, ...faults].sort((a, b) => a.details.match - b.details.match),
    changes,
  };
}

/** Stores a part. It never throws, because the matches are in by now.
 * @param {string} name @param {Change} change @returns {Promise<Change>} what really happened */
export async function apply(name, change) {
  try {
    if (change.text === null || (await PARTS[name].keep(change.text))) return change;
  } catch {
    // It is reported below.
  }
  return { ...change, text: null, note: null, fault: "partUnsaved" };
}

/** @param {Found[]} found @param {AbortSignal} signal @param {OnProgress} onProgress
 * @returns {Promise<Weighed>} */
async function weigh(found, signal, onProgress) {
  /** @type {Weighed[]} */
  const replies = [];
  const report = (/** @type {number} */ share) => onProgress("checking", share);
  for (const batch of batches(found, RECORDS_REPLAYED_AT_ONCE, signal, report)) {
    const keys = batch.map(({ key }) => key);
    const [records, summaries] = await Promise.all([
      readParts("record", keys),
      readParts("summary", keys),
    ]);
    const matches = batch.map((match, place) => ({
      ...match,
      record: records[place],
      summary: summaries[place],
    }));
    replies.push((await ask({ type: "import_matches", matches })).data);
  }
  return {
    added: replies.flatMap(({ added }) => added),
    repaired: replies.flatMap(({ repaired }) => repaired),
    known: replies.flatMap(({ known }) => known),
    faults: replies.flatMap(({ faults }) => faults),
  };
}

/** @param {Record<string, string>} parts @param {Entry[]} added
 * @returns {Promise<Record<string, Change>>} */
async function merge(parts, added) {
  const sifted = Object.entries(parts).map(([name, text]) => [
    name,
    PARTS[name].sift?.(text) ?? text,
  ]);
  const { data } = await ask({
    type: "merge_backup",
    archived: await archivedKeys(),
    added: added.map(({ key }) => key),
    theirs: Object.fromEntries(sifted),
    ours: storedParts(),
    defaultSettings: checkedSettings(null),
  });
  return data;
}
