// Carries a backup between a file, the engine and storage. The engine does the reading and merging.
import { ask } from "../engine/ask.js";
import { askAboutFile } from "../engine/throwaway-worker.js";
import { checkedSettings } from "../shell/settings.js";
import { addEntries, archivedKeys, readParts } from "../storage/archive.js";
import { PARTS, sifted, storedParts } from "./backup-parts.js";
import { batches } from "./batches.js";

/** @import {BackupContents, ImportPlan, WeighedMatches} from "../engine/protocol.js" */
/** @typedef {(stage: "saving" | "reading" | "checking", share?: number) => void} OnProgress */

const RECORDS_WRITTEN_AT_ONCE = 100;
const RECORDS_REPLAYED_AT_ONCE = 20;

/** @param {AbortSignal} signal @param {OnProgress} onProgress */
export async function exportBackup(signal, onProgress) {
  const keys = await archivedKeys();
  const { data: head } = await ask({ type: "export_head", now: Date.now(), parts: storedParts() });
  /** @type {BlobPart[]} */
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
 * @param {Blob} file @param {AbortSignal} signal @param {OnProgress} onProgress */
export async function importBackup(file, signal, onProgress) {
  await ask({ type: "check_backup_size", size: file.size });
  onProgress("reading");
  const contents = await askAboutFile("read_backup", file, signal);
  const { entries, ...weighed } = await weigh(contents, signal, onProgress);
  const { data } = await ask({
    type: "merge_backup",
    ...weighed,
    theirs: sifted(contents.parts),
    ours: storedParts(),
    archived: await archivedKeys(),
    defaultSettings: checkedSettings(null),
  });
  signal.throwIfAborted();
  await addEntries([...data.displaced, ...entries]);
  return carryOut(data.plan);
}

/** Stores the parts, and gives the report. One that fails stops nothing: the matches are in by now.
 * @param {ImportPlan} plan */
export async function carryOut(plan) {
  const unsaved = [];
  for (const [name, text] of Object.entries(plan.writes)) {
    if (!(await PARTS[name].keep(text).catch(() => false))) unsaved.push(name);
  }
  return (await ask({ type: "import_report", plan, unsaved })).data;
}

/** @param {BackupContents} contents @param {AbortSignal} signal @param {OnProgress} onProgress */
async function weigh({ matches: found, faults }, signal, onProgress) {
  /** @type {WeighedMatches} */
  const all = { entries: [], outcomes: {}, faults };
  const report = (/** @type {number} */ share) => onProgress("checking", share);
  for (const matches of batches(found, RECORDS_REPLAYED_AT_ONCE, signal, report)) {
    const keys = matches.map(({ key }) => key);
    const [records, summaries] = await Promise.all([
      readParts("record", keys),
      readParts("summary", keys),
    ]);
    const batch = { matches, records, summaries, faults: all.faults };
    const { data } = await ask({ type: "import_matches", ...batch });
    all.entries.push(...data.entries);
    Object.assign(all.outcomes, data.outcomes);
    all.faults = data.faults;
  }
  return all;
}
