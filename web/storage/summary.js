// What the engine last said about the saved match, so that Home need not wait for the engine.

import { readItem, removeItem, writeIfRoom } from "./items.js";

const KEY = "summary";
const VERSION = 1;

/** @typedef {{ours: number, theirs: number, isAlone: boolean}} Score */
/** @typedef {{finished: boolean, archivedAs: string | null, score?: Score | null}} Summary */

/** Stands in for the stored text when there was no room for it. @type {string | null} */
let unwritten = null;

/** Null until the engine has seen this very record. @param {string} record
 * @returns {Summary | null} */
export function summaryOf(record) {
  try {
    const { version, of, ...summary } = JSON.parse(unwritten ?? readItem(KEY) ?? "{}");
    return version === VERSION && of === fingerprint(record) ? summary : null;
  } catch {
    return null;
  }
}

/** @param {string} record @param {Summary} summary */
export function keepSummary(record, summary) {
  const text = JSON.stringify({ version: VERSION, of: fingerprint(record), ...summary });
  unwritten = writeIfRoom(KEY, text) ? null : text;
  dispatchEvent(new Event("belot:summary"));
}

export function dropSummary() {
  unwritten = null;
  removeItem(KEY);
}

/** An older release, or an import, changes the save and leaves its summary. @param {string} text */
function fingerprint(text) {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;
  return `${text.length}:${hash}`;
}
