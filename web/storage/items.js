// localStorage under our own prefix. It never throws: what it refuses can be held in memory instead.

export const PREFIX = "belot:";

/** @typedef {Iterable<[string, string | null]>} Writes A null text removes its key. */

/** @type {Map<string, string | null>} Values that are newer than the stored ones. */
let held = new Map();

/** @param {string} key */
export function readItem(key) {
  const text = held.get(key);
  return text === undefined ? storedText(key) : text;
}

/** Those held in memory are among them. */
export function storedKeys() {
  const keys = new Set(held.keys());
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
    }
  } catch {
    // Forbidden storage has no keys.
  }
  return [...keys].filter((key) => held.get(key) !== null);
}

/**
 * Stores all of them or none. Writes that build on a held value are stored only together with
 * all that is held, so that storage never has a result without its cause.
 * @param {Writes} writes
 * @param {{buildsOn?: string[], mayHold?: boolean}} options
 * @returns {boolean} Whether they will outlive this page.
 */
export function writeItems(writes, { buildsOn = [], mayHold = true } = {}) {
  const news = new Map(writes);
  const isTied = [...buildsOn, ...news.keys()].some((key) => held.has(key));
  const all = new Map([...held, ...news]);
  if (writeAll(all)) hold(new Map());
  else if (isTied || !held.size || !writeAll(news)) {
    if (mayHold) hold(all);
    return false;
  }
  return true;
}

/** For what the game can do without: a failure warns nobody.
 * @param {string} key @param {string | null} text */
export function writeIfRoom(key, text) {
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return storedText(key) === text;
  }
}

export function clearItems() {
  hold(new Map());
  for (const key of storedKeys()) writeIfRoom(key, null);
}

/** Whether loading the page again would lose something. */
export function holdsUnsaved() {
  return held.size > 0;
}

/** localStorage has no transactions, so a refusal is followed by undoing the writes before it.
 * @param {Writes} writes */
function writeAll(writes) {
  /** @type {[string, string | null][]} */
  const undoings = [];
  for (const [key, text] of writes) {
    const before = storedText(key);
    if (!writeIfRoom(key, text)) {
      undoings.every((undoing) => writeIfRoom(...undoing));
      return false;
    }
    undoings.unshift([key, before]);
  }
  return true;
}

/** @param {string} key */
function storedText(key) {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** @param {typeof held} values */
function hold(values) {
  const wasHolding = holdsUnsaved();
  held = values;
  if (wasHolding !== holdsUnsaved())
    dispatchEvent(new Event(wasHolding ? "belot:saved" : "belot:unsaved"));
}
