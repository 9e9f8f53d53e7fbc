// The store's larger half, in IndexedDB. The key "archive/record/x" is stored as ["record", "x"].

import { clear, createStore, getMany, promisifyRequest } from "../vendor/idb-keyval.js";
import { PREFIX } from "./items.js";

const store = createStore(`${PREFIX}archive`, "matches");

/** Storage is forbidden, full or broken. It is worded like a refusal, by its code. */
class ArchiveFailure extends Error {
  code = "archive_failed";
}

/** @param {string[]} keys */
export async function readTexts(keys) {
  return (await guarded(() => getMany(keys.map(pathOf), store))).map(textOrNull);
}

/** In order. @param {string} prefix @param {string} after @param {number} [most] */
export async function listKeys(prefix, after = "", most = undefined) {
  const paths = await guarded(() =>
    store("readonly", (texts) => promisifyRequest(texts.getAllKeys(rangeOf(prefix, after), most))),
  );
  return paths.map(keyOf);
}

/** @param {string} prefix */
export function countKeys(prefix) {
  return guarded(() =>
    store("readonly", (texts) => promisifyRequest(texts.count(rangeOf(prefix, "")))),
  );
}

/** In order. @param {string} prefix @param {number} count @param {string} [before] */
export function lastKeys(prefix, count, before) {
  /** @param {IDBObjectStore} texts */
  async function list(texts) {
    const request = texts.openKeyCursor(rangeOf(prefix, "", before), "prev");
    const keys = [];
    while (keys.length < count) {
      const cursor = await promisifyRequest(request);
      if (!cursor) break;
      keys.unshift(keyOf(cursor.key));
      cursor.continue();
    }
    return keys;
  }
  return guarded(() => store("readonly", list));
}

/**
 * One transaction: all of them are stored, or none.
 * @param {[string, string | null][]} writes a null text removes its key
 * @param {Record<string, unknown>} expected
 * @returns {Promise<boolean>} False if one of their keys no longer held what was expected.
 */
export function writeTexts(writes, expected) {
  /** @param {IDBObjectStore} texts */
  async function write(texts) {
    const found = await Promise.all(
      writes.map(([key]) => promisifyRequest(texts.get(pathOf(key)))),
    );
    if (writes.some(([key], at) => textOrNull(found[at]) !== (expected[key] ?? null))) return false;
    try {
      for (const [key, text] of writes) {
        if (text === null) texts.delete(pathOf(key));
        else texts.put(text, pathOf(key));
      }
    } catch (error) {
      texts.transaction.abort();
      throw error;
    }
    await promisifyRequest(texts.transaction);
    return true;
  }
  return guarded(() => store("readwrite", write));
}

export function clearArchive() {
  return guarded(() => clear(store));
}

/** @param {string} key */
function pathOf(key) {
  const [, part, ...name] = key.split("/");
  return [part, name.join("/")];
}

/** @param {IDBValidKey} path */
function keyOf(path) {
  return `archive/${/** @type {string[]} */ (path).join("/")}`;
}

/** @param {string} prefix @param {string} after */
function rangeOf(prefix, after, before = `${prefix}\uffff`) {
  return IDBKeyRange.bound(pathOf(after || prefix), pathOf(before), after !== "", true);
}

/** @param {unknown} found */
function textOrNull(found) {
  return typeof found === "string" ? found : null;
}

/** @template Result @param {() => Promise<Result>} work */
async function guarded(work) {
  try {
    return await work();
  } catch (cause) {
    throw new ArchiveFailure("The archive cannot be used", { cause });
  }
}
