// The pad in progress, kept apart from the match in play. A won pad is in the archive as well.
import { ask } from "../engine/ask.js";
import { askToKeepHistory } from "../match/persistence.js";
import { addEntries, deleteMatch, readParts } from "../storage/archive.js";
import { PREFIX, readItem, removeItem, writeItem } from "../storage/items.js";

/** @import {PadSheet} from "../engine/protocol.js" */
/** @typedef {PadSheet & {isUnfiled?: boolean}} Sheet `isUnfiled`: the archive would not take it. */

const KEY = "pad";

export function storedPad() {
  return readItem(KEY);
}

/** Stores nothing, and gives false, if another tab has saved since `before` was read.
 * @param {string | null} before @param {string} text */
export function replacePad(before, text) {
  if (storedPad() !== before) return false;
  writeItem(KEY, text);
  return true;
}

/** The stored pad, with the archive brought into step. @returns {Promise<Sheet | null>} */
export async function openPad() {
  const pad = storedPad();
  if (pad === null) return null;
  let { data: sheet } = await ask({ type: "open_pad", pad });
  const [archived] = await readParts("record", [sheet.key]).catch(() => [""]);
  if (archived && archived !== pad) sheet = (await ask({ type: "open_pad", pad, archived })).data;
  if (storedPad() !== pad) return openPad();
  if (sheet.text !== pad) writeItem(KEY, sheet.text);
  try {
    if (!sheet.entry && archived) await deleteMatch(sheet.key);
    if (sheet.entry && archived !== sheet.text) {
      await addEntries([sheet.entry]);
      askToKeepHistory();
    }
    return sheet;
  } catch {
    return { ...sheet, isUnfiled: sheet.entry !== null };
  }
}

/** Null if it has been deleted. @param {string} key */
export async function openArchivedPad(key) {
  const [pad] = await readParts("record", [key]);
  return pad ? (await ask({ type: "open_pad", pad })).data : null;
}

/** Whether putting another pad in its place would lose deals. @param {Sheet | null} sheet */
export function isOnlyCopy(sheet) {
  return Boolean(sheet?.lines.length && (sheet.winner === null || sheet.isUnfiled));
}

/** @param {Sheet} sheet */
export async function deletePad({ key, text }) {
  await deleteMatch(key);
  if (storedPad() === text) removeItem(KEY);
}

/** @param {() => void} onChange hears another tab's saves @param {AbortSignal} signal */
export function watchPad(onChange, signal) {
  /** @param {StorageEvent} event */
  const hear = ({ key }) => (key === null || key === PREFIX + KEY) && onChange();
  addEventListener("storage", hear, { signal });
}
