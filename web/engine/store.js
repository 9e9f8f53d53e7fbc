// Reads what the engine asks for, and commits what it changed (belot/store/store.py).

import { readItem, storedKeys, writeItems } from "../storage/items.js";
import { keepSummaries } from "./summaries.js";

/** @import {Changes} from "./protocol.js" */
/** @typedef {Record<string, string | string[] | null>} Stored Texts, and lists of keys. */

const ARCHIVE = "archive/";
const LISTING = "?";
const KEYS_AT_ONCE = 500;

/** What must last was refused. It is worded like a refusal, by its code. */
class StorageRefusal extends Error {
  code = "storage_refused";
}

/** @param {string} wanted a key, or a listing */
export function isInArchive(wanted) {
  return (wanted.startsWith(LISTING) ? rangeOf(wanted)[0] : wanted).startsWith(ARCHIVE);
}

/** @param {Iterable<string>} wanted none in the archive @returns {Stored} */
export function readItems(wanted) {
  return Object.fromEntries([...wanted].map((key) => [key, itemOrKeys(key)]));
}

/** @param {string[]} wanted all in the archive @returns {Promise<Stored>} */
export async function readArchive(wanted) {
  const { listKeys, readTexts } = await import("../storage/archive.js");
  const listings = wanted.filter((key) => key.startsWith(LISTING));
  const keys = wanted.filter((key) => !key.startsWith(LISTING));
  const lists = listings.map((listing) => listKeys(...rangeOf(listing), KEYS_AT_ONCE));
  const [texts, ...listed] = await Promise.all([readTexts(keys), ...lists]);
  const found = [...texts, ...listed];
  return Object.fromEntries([...keys, ...listings].map((key, at) => [key, found[at]]));
}

/**
 * Changes outside the archive are stored before this returns.
 * @param {Changes} changes
 * @param {Stored} expected what the request was given
 * @returns {Promise<boolean>} False if some of that has changed since, so it must be asked again.
 */
export async function commit({ read, writes, mustLast, summaries, setAside }, expected) {
  const known = new Map(read.filter((key) => !isInArchive(key)).map((key) => [key, expected[key]]));
  const isCurrent = () => [...known].every(([key, was]) => isSame(itemOrKeys(key), was));
  const archived = { ...expected };
  const options = { buildsOn: read, mayHold: !mustLast };
  if (!isCurrent()) return false;
  if (mustLast && writes.length && !writeItems([], options)) throw new StorageRefusal();
  for (const group of writes.map(Object.entries)) {
    if (isInArchive(group[0][0])) {
      const { writeTexts } = await import("../storage/archive.js");
      if (!(await writeTexts(group, archived)) || !isCurrent()) return false;
      Object.assign(archived, Object.fromEntries(group));
    } else {
      if (!writeItems(group, options) && mustLast) throw new StorageRefusal();
      for (const key of known.keys()) known.set(key, itemOrKeys(key));
    }
  }
  keepSummaries(summaries);
  if (writes.length || Object.keys(summaries).length) dispatchEvent(new Event("belot:stored"));
  for (const detail of setAside) dispatchEvent(new CustomEvent("belot:set-aside", { detail }));
  return true;
}

/** @param {string} wanted */
function itemOrKeys(wanted) {
  if (!wanted.startsWith(LISTING)) return readItem(wanted);
  const [prefix, after] = rangeOf(wanted);
  const keys = storedKeys().filter((key) => key.startsWith(prefix) && key > after);
  return keys.sort().slice(0, KEYS_AT_ONCE);
}

/** @param {string} listing @returns {[string, string]} its prefix, and the key to start after */
function rangeOf(listing) {
  return JSON.parse(listing.slice(LISTING.length));
}

/** @param {Stored[string]} one @param {Stored[string]} other */
function isSame(one, other) {
  return Array.isArray(one) ? `${one}` === `${other}` : one === other;
}
