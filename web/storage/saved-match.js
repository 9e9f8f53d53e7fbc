// The match in play. The record is stored as the engine wrote it, and never read here.

import { holdInMemory, readItem, removeItem, storedKeys, writeItem } from "./items.js";
import { RELEASE_ID } from "./release-id.js";
import { dropSummary, keepSummary, summaryOf } from "./summary.js";

/** @typedef {{record: string | null, finished: boolean, score: import("./summary.js").Score | null}} Reply */

const MATCH = "match";
// Saves that could not be opened are kept as "aside:1", "aside:2" and so on.
const ASIDE = "aside:";
// Numbered alike: finished matches that made way for another before the archive took them.
const PENDING = "pending:";
// "<release> <key>" of a save that this release refused, but another may open.
const AWAITING_UPDATE = "awaiting-update";
/** @type {Record<string, string | undefined>} */
const UNREADABLE = { record_damaged: "damaged", record_newer: "newer", unknown_rule: "newer" };

/** @type {string | null | undefined} What this tab last read or wrote. */
let lastSeen;
/** A save that there was no room to move. It stays where it is, untouched. @type {string | null} */
let onlyCopy = null;
/** @type {Reply | undefined} */
let lastReply;
/** Grows when this tab saves another match, or finds that another tab has changed the save. */
let replacements = 0;

export function loadMatch() {
  const found = readItem(MATCH) ?? takeBackAfterUpdate();
  if (found !== lastSeen) replacements += 1;
  lastSeen = found;
  return found;
}

/** Stays the same while the save is one match that only this tab plays on, as a room does
 * behind other screens. */
export function saveIdentity() {
  loadMatch();
  return replacements;
}

/** Unlike `loadMatch`, this does not entitle the tab to overwrite what it finds. */
export function peekMatch() {
  return readItem(MATCH);
}

/** "unknown" lasts until the engine has seen the save. @param {string | null} record */
export function stateOf(record) {
  if (record === null) return "none";
  const summary = summaryOf(record);
  if (!summary) return "unknown";
  if (!summary.finished) return "unfinished";
  return summary.archivedAs ? "archived" : "finished";
}

/**
 * Replaces the save with another match. A finished one is kept until the archive has it.
 * @param {string} record
 * @returns {boolean} False if another tab has saved since this one last looked.
 */
export function saveMatch(record) {
  if (isStale()) return false;
  const replaced = peekMatch();
  if (replaced !== null && stateOf(replaced) === "finished") keepCopy(PENDING, replaced);
  replacements += 1;
  return saveMove(record);
}

/** As `saveMatch`, for the saved match after a move. @param {string} record */
export function saveMove(record) {
  if (isStale()) return false;
  write(record);
  lastSeen = record;
  if (lastReply) noteReply(lastReply);
  return true;
}

/** Hears every reply, since one may be about the save, or about to become it.
 * @param {Reply} reply */
export function noteReply({ record, finished, score }) {
  if (record === null) return;
  lastReply = { record, finished, score };
  if (record !== peekMatch()) return;
  // An earlier release's summary has no score.
  const known = summaryOf(record);
  if (!known?.finished && !known?.score) keepSummary(record, { finished, archivedAs: null, score });
}

/** For a finished match that another phone ran. @param {string} record */
export function keepForArchive(record) {
  keepCopy(PENDING, record);
}

/** Finished matches that the archive does not have yet. */
export function unarchivedMatches() {
  const saved = peekMatch();
  const pending = copies(PENDING).map(({ record }) => record);
  return saved !== null && stateOf(saved) === "finished" ? [...pending, saved] : pending;
}

/** If it is the save, it stays until its result has been seen, played out as the archive has it.
 * @param {string} record @param {{key: string, record: string}} entry */
export function noteArchived(record, entry) {
  dropPending(record);
  if (record !== peekMatch()) return;
  if (entry.record !== record) write(entry.record);
  if (lastSeen === record) lastSeen = entry.record;
  keepSummary(entry.record, { finished: true, archivedAs: entry.key });
}

/** A match that is deleted from the archive must not live on as the save. @param {string} key */
export function noteDeleted(key) {
  const saved = loadMatch();
  if (saved !== null && summaryOf(saved)?.archivedAs === key) clearMatch();
}

export function clearMatch() {
  if (isStale()) return;
  if (onlyCopy !== null) holdInMemory(MATCH, null);
  else removeItem(MATCH);
  dropSummary();
  lastSeen = null;
}

/** For when all of storage has been emptied. */
export function forgetSaves() {
  onlyCopy = lastSeen = null;
  dropSummary();
}

/**
 * If the engine refused because it cannot read the save, make way for a new match without losing
 * that save, and say why.
 * @param {{code: string}} refusal
 * @returns {boolean} Whether that was the reason.
 */
export function setMatchAside({ code }, record = lastSeen) {
  const cause = UNREADABLE[code];
  if (cause && typeof record === "string") keepAside(record, cause);
  return cause !== undefined;
}

/** Keeps another kind of save that cannot be opened. @param {string} text */
export function setAside(text) {
  return keepCopy(ASIDE, text) !== null;
}

export function savesSetAside() {
  return copies(ASIDE);
}

/**
 * @param {string} record
 * @param {string} cause
 */
function keepAside(record, cause) {
  dropPending(record);
  const key = keepCopy(ASIDE, record);
  if (cause === "newer" && key) writeItem(AWAITING_UPDATE, `${RELEASE_ID} ${key}`);
  if (lastSeen === record) clearMatch();
  dispatchEvent(new CustomEvent("belot:set-aside", { detail: { record, cause } }));
}

/** @param {string} prefix @param {string} record @returns {string | null} its key, if it was stored */
function keepCopy(prefix, record) {
  let number = 1;
  while (![null, record].includes(readItem(prefix + number))) number += 1;
  if (writeItem(prefix + number, record)) return prefix + number;
  onlyCopy ??= record;
  return null;
}

/** @param {string} prefix */
function copies(prefix) {
  const keys = storedKeys().filter((key) => key.startsWith(prefix));
  return keys.sort().map((key) => ({ key, record: readItem(key) ?? "" }));
}

/** @param {string} record */
function dropPending(record) {
  for (const copy of copies(PENDING)) if (copy.record === record) removeItem(copy.key);
  if (onlyCopy === record) onlyCopy = null;
}

/** @param {string} record */
function write(record) {
  if (onlyCopy !== null) holdInMemory(MATCH, record);
  else writeItem(MATCH, record);
}

function isStale() {
  return lastSeen !== undefined && readItem(MATCH) !== lastSeen;
}

function takeBackAfterUpdate() {
  const [refusedBy, key] = readItem(AWAITING_UPDATE)?.split(" ") ?? [];
  const record = key && refusedBy !== RELEASE_ID ? readItem(key) : null;
  if (record !== null && writeItem(MATCH, record)) {
    removeItem(AWAITING_UPDATE);
    removeItem(key);
  }
  return record;
}
