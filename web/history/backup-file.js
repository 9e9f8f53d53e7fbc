// Carries a backup between a file, the engine and storage. The engine does the reading and merging.
import { setLanguage } from "../i18n.js";
import { ask } from "../platform/engine.js";
import { loadMatch, saveMatch } from "../platform/save.js";
import { readItem, writeItem } from "../platform/storage.js";
import { changeSettings, settings, soundSettings } from "../settings.js";
import { addEntries, archivedKeys, readParts } from "./archive.js";
import { batches } from "./batches.js";

/** @typedef {(stage: "saving" | "reading" | "checking", share: number) => void} OnProgress */
/** @typedef {{number: number, key: string, text: string}} Found */
/**
 * @typedef {object} Imported
 * @property {number} added
 * @property {number} known
 * @property {string[]} notes what else changed, or could not
 */

const RECORDS_WRITTEN_AT_ONCE = 100;
const RECORDS_REPLAYED_AT_ONCE = 10;

/** @param {AbortSignal} signal @param {OnProgress} onProgress */
export async function exportBackup(signal, onProgress) {
  const keys = await archivedKeys();
  const stored = {
    settings: JSON.stringify(settings),
    lessons: readItem("lessons"),
    live: loadMatch(),
  };
  const { data: head } = await ask({ type: "export_head", now: Date.now(), ...stored });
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
  const { reading, found } = await scan(file, signal, onProgress);
  const { wanted } = await merge(reading, found);
  const entries = [];
  const report = (/** @type {number} */ share) => onProgress("checking", share);
  for (const places of batches(wanted, RECORDS_REPLAYED_AT_ONCE, signal, report)) {
    const matches = places.map((/** @type {number} */ place) => found[place]);
    entries.push(...(await ask({ type: "import_matches", matches })).data);
  }
  // Asked again, because another tab may have played while the matches were replayed.
  const changes = await merge(reading, found);
  signal.throwIfAborted();
  await addEntries(entries);
  const notes = await keepBesideArchive(changes);
  return { added: entries.length, known: found.length - entries.length, notes };
}

/** @param {Blob} file @param {AbortSignal} signal @param {OnProgress} onProgress */
async function scan(file, signal, onProgress) {
  const request = { type: "scan_backup", size: file.size };
  /** @type {Found[]} */
  const found = [];
  let { data } = await ask(request);
  while (data.window) {
    signal.throwIfAborted();
    onProgress("reading", data.window[0] / (file.size || 1));
    const bytes = await asBase64(file.slice(...data.window));
    ({ data } = await ask({ ...request, reading: data.reading, bytes }));
    found.push(...data.matches);
  }
  return { reading: data.reading, found };
}

/** @param {unknown} reading @param {Found[]} found */
async function merge(reading, found) {
  const { data } = await ask({
    type: "merge_backup",
    reading,
    found: found.map((match) => match.key),
    archived: await archivedKeys(),
    settings,
    defaults: soundSettings(null),
    lessons: readItem("lessons"),
    live: loadMatch(),
  });
  return data;
}

/** @param {{settings: object, lessons: string | null, live: string | null, isLiveBlocked: boolean}} changes */
async function keepBesideArchive({ settings: offered, lessons, live, isLiveBlocked }) {
  const before = JSON.stringify(settings);
  const { language, ...others } = soundSettings(JSON.stringify({ ...settings, ...offered }));
  changeSettings(others);
  // Its strings may not have been downloaded yet, and then the language stays as it is.
  await setLanguage(language).catch(() => {});
  if (lessons !== null) writeItem("lessons", lessons);
  const isRestored = live !== null && saveMatch(live);
  const notes = {
    live: isRestored,
    liveBlocked: isLiveBlocked || (live !== null && !isRestored),
    lessons: lessons !== null,
    settings: JSON.stringify(settings) !== before,
  };
  return Object.entries(notes).flatMap(([note, applies]) => (applies ? [note] : []));
}

/** @param {Blob} bytes @returns {Promise<string>} */
function asBase64(bytes) {
  const reader = new FileReader();
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () =>
      reject(Object.assign(new Error("Unreadable"), { code: "file_unreadable" }));
    reader.readAsDataURL(bytes);
  });
}
