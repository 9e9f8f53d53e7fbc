// Carries a backup between a file and the engine, which does the reading and merging.
import { ask } from "../engine/ask.js";
import { askAboutFile } from "../engine/throwaway-worker.js";
import { archivedKeys } from "../match/archived.js";
import { archiveFinished } from "../match/archiving.js";
import { filePad } from "../pad/filing.js";
import { setLanguage } from "../shell/i18n.js";
import { DISPLAY, reloadSettings, storedSettings } from "../shell/settings.js";
import { batches } from "./batches.js";

/** @import {BackupContents, FinishedImport, ImportReport, ImportStep} from "../engine/protocol.js" */
/** @typedef {(stage: "saving" | "reading" | "checking" | "storing", share?: number) => void} OnProgress */
/** @typedef {{report: ImportReport, accept: (part: string) => Promise<Imported>}} Imported */

const RECORDS_WRITTEN_AT_ONCE = 100;
const RECORDS_REPLAYED_AT_ONCE = 20;

/** @param {AbortSignal} signal @param {OnProgress} onProgress */
export async function exportBackup(signal, onProgress) {
  await fileEverything();
  // With the archive out of reach, all the rest is still worth having.
  const keys = await archivedKeys().catch(() => null);
  const { data: head } = await ask({ type: "export_head", now: Date.now() });
  /** @type {BlobPart[]} */
  const parts = [head.opening];
  let { written } = head;
  const report = (/** @type {number} */ share) => onProgress("saving", share);
  for (const batch of batches(keys ?? [], RECORDS_WRITTEN_AT_ONCE, signal, report)) {
    const reply = await ask({ type: "export_matches", keys: batch, written }).catch(() => null);
    parts.push(new Blob([reply?.data.text ?? ""]));
    written += reply?.data.count ?? 0;
  }
  const file = new Blob([...parts, head.closing], { type: "application/json" });
  const leftOut = head.leftOut + head.written + (keys?.length ?? 0) - written;
  return { file, written, leftOut, lacksArchive: !keys, isTooLarge: file.size > head.mostBytes };
}

/** Stores nothing until the whole file has been read and every new match replayed.
 * @param {Blob} file @param {AbortSignal} signal @param {OnProgress} onProgress */
export async function importBackup(file, signal, onProgress) {
  const { data: hadPlay } = await ask({ type: "begin_import", size: file.size });
  onProgress("reading");
  const contents = await askAboutFile("read_backup", file, signal);
  await fileEverything();
  const { steps, ...checked } = await check(contents, signal, onProgress);
  /** @type {FinishedImport["outcomes"]} */
  const outcomes = [];
  for (const step of steps) {
    onProgress("storing", outcomes.length / steps.length);
    outcomes.push(await storePart({ step, hadPlay }));
  }

  /** @returns {Promise<Imported>} */
  async function imported() {
    const { data: report } = await ask({ type: "import_report", outcomes, ...checked });
    return { report, accept };
  }

  /** A second tap would find nothing new, and report that. @type {Map<string, ReturnType<typeof storePart>>} */
  const accepted = new Map();

  /** @param {string} part that was offered */
  async function accept(part) {
    const place = steps.findIndex((step) => step.part === part);
    const taken =
      accepted.get(part) ?? storePart({ step: steps[place], hadPlay, isAccepted: true });
    accepted.set(part, taken);
    outcomes[place] = await taken;
    return imported();
  }

  return imported();
}

async function fileEverything() {
  await archiveFinished();
  await filePad();
}

/** @param {BackupContents} contents @param {AbortSignal} signal @param {OnProgress} onProgress */
async function check({ matches: found, parts, faults }, signal, onProgress) {
  /** @type {ImportStep["step"][]} */
  const steps = [];
  let known = 0;
  const report = (/** @type {number} */ share) => onProgress("checking", share);
  for (const matches of batches(found, RECORDS_REPLAYED_AT_ONCE, signal, report)) {
    const { data } = await ask({ type: "check_matches", matches, faults });
    steps.push(data.step);
    known += data.known;
    faults = data.faults;
  }
  return { steps: [...steps, ...parts], known, faults };
}

/** Stores one part of a backup. If storage refuses it, the others still go on.
 * @param {Omit<ImportStep, "display">} step @returns {Promise<FinishedImport["outcomes"][number]>} */
async function storePart(step) {
  const before = storedSettings().language;
  const reply = await ask({ type: "import_step", ...step, display: DISPLAY }).catch(() => null);
  reloadSettings();
  const { language } = storedSettings();
  if (language !== before) await setLanguage(language).catch(() => {});
  return reply?.data ?? { part: step.step.part, isUnsaved: true };
}
