// The match in play. The record is stored as the engine wrote it, and never read here.

import { offerFile } from "./files.js";
import { showNotice } from "./notices.js";
import { RELEASE_ID } from "./release-id.js";
import { holdInMemory, readItem, removeItem, writeItem } from "./storage.js";

const MATCH = "match";
// Saves that could not be opened are kept as "aside:1", "aside:2" and so on.
const ASIDE = "aside:";
// "<release> <key>" of a save that this release refused, but another may open.
const AWAITING_UPDATE = "awaiting-update";
/** @type {Record<string, string | undefined>} */
const UNREADABLE = { record_damaged: "damaged", record_newer: "newer", unknown_rule: "newer" };

/** @type {string | null | undefined} What this tab last read or wrote. */
let lastSeen;
// Set when a bad save could not be copied aside. It then stays where it is, untouched.
let mustNotWrite = false;
/** @type {string | undefined} */
let archived;

export function loadMatch() {
  lastSeen = readItem(MATCH) ?? takeBackAfterUpdate();
  return lastSeen;
}

/**
 * @param {string} record
 * @returns {boolean} False if another tab has saved since this one last looked.
 */
export function saveMatch(record) {
  if (isStale()) return false;
  if (mustNotWrite) holdInMemory(MATCH, record);
  else writeItem(MATCH, record);
  lastSeen = record;
  return true;
}

/** The match is over and in the history. Its save stays, for its last score sheet, until Home.
 * @param {string} record */
export function noteArchived(record) {
  archived = record;
}

export function hasUnfinishedMatch() {
  if (loadMatch() === archived) clearMatch();
  return lastSeen !== null;
}

export function clearMatch() {
  if (isStale()) return;
  if (mustNotWrite) holdInMemory(MATCH, null);
  else removeItem(MATCH);
  lastSeen = null;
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

/**
 * @param {string} record
 * @param {string} cause
 */
function keepAside(record, cause) {
  let number = 1;
  while (![null, record].includes(readItem(ASIDE + number))) number += 1;
  mustNotWrite = !writeItem(ASIDE + number, record);
  if (cause === "newer" && !mustNotWrite)
    writeItem(AWAITING_UPDATE, `${RELEASE_ID} ${ASIDE}${number}`);
  if (lastSeen === record) clearMatch();
  showNotice(`save-${cause}`, `platform.save.${cause}`, {
    name: "keep-copy",
    run: () => offerFile(new Blob([record], { type: "application/json" }), "belot-save.json"),
  });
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
