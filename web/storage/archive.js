// Finished matches, in IndexedDB. The engine writes each entry and its key; nothing here reads one.

import { clear, createStore, delMany, getMany, promisifyRequest } from "../vendor/idb-keyval.js";
import { PREFIX } from "./items.js";
import { noteDeleted } from "./saved-match.js";

/** @typedef {"record" | "summary"} Part Stored apart, so that a list loads no records. */

/** @type {Part[]} */
const PARTS = ["record", "summary"];

const store = createStore(`${PREFIX}archive`, "matches");

/** Storage is forbidden, full or broken. It is worded like a refusal, by its code. */
class ArchiveFailure extends Error {
  code = "archive_failed";
}

/** One transaction: all of them are stored, or none. @param {Record<"key" | Part, string>[]} entries */
export function addEntries(entries) {
  return guarded(() =>
    store("readwrite", (matches) => {
      try {
        for (const entry of entries) {
          for (const part of PARTS) matches.put(entry[part], [part, entry.key]);
        }
      } catch (error) {
        matches.transaction.abort();
        throw error;
      }
      return promisifyRequest(matches.transaction);
    }),
  );
}

/** Oldest first. @returns {Promise<string[]>} */
export async function archivedKeys() {
  // In a key, an array sorts after every string.
  const summaries = () => IDBKeyRange.bound(["summary"], ["summary", []]);
  const keys = await guarded(() =>
    store("readonly", (matches) => promisifyRequest(matches.getAllKeys(summaries()))),
  );
  return keys.map((key) => /** @type {string[]} */ (key)[1]);
}

/** An empty text stands for one that is gone. @param {Part} part @param {string[]} keys */
export async function readParts(part, keys) {
  const wanted = keys.map((key) => [part, key]);
  const texts = await guarded(() => getMany(wanted, store));
  return texts.map((text) => (typeof text === "string" ? text : ""));
}

/** @param {string} key */
export async function deleteMatch(key) {
  const both = PARTS.map((part) => [part, key]);
  await guarded(() => delMany(both, store));
  noteDeleted(key);
}

export function clearArchive() {
  return guarded(() => clear(store));
}

/** @template Result @param {() => Promise<Result>} work */
async function guarded(work) {
  try {
    return await work();
  } catch (cause) {
    throw new ArchiveFailure("The archive cannot be used", { cause });
  }
}
