// localStorage under our own prefix. It never throws: what it refuses is held in memory instead.

export const PREFIX = "belot:";

/** @type {Map<string, string | null>} Values that are newer than the stored ones. */
const unsaved = new Map();

/**
 * @param {string} key
 * @returns {string | null}
 */
export function readItem(key) {
  const held = unsaved.get(key);
  if (held !== undefined) return held;
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} text
 * @returns {boolean} Whether it will outlive this page.
 */
export function writeItem(key, text) {
  const isWritten = writeIfRoom(key, text);
  if (isWritten) forgetHeld(key);
  else holdInMemory(key, text);
  return isWritten;
}

/**
 * For what the game can do without: a failure warns nobody.
 * @param {string} key
 * @param {string} text
 */
export function writeIfRoom(key, text) {
  try {
    localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

/** Those held in memory are among them. */
export function storedKeys() {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
    }
  } catch {
    // Forbidden storage has no keys.
  }
  return [...keys];
}

/** @param {string} key */
export function removeItem(key) {
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Forbidden storage holds nothing to remove.
  }
  forgetHeld(key);
}

/**
 * Give `key` a value for this page only, and warn once that play is not being saved.
 * @param {string} key
 * @param {string | null} text
 */
export function holdInMemory(key, text) {
  if (!unsaved.size) dispatchEvent(new Event("belot:unsaved"));
  unsaved.set(key, text);
}

/** @param {string} key */
function forgetHeld(key) {
  if (unsaved.delete(key) && !unsaved.size) dispatchEvent(new Event("belot:saved"));
}

/** Whether loading the page again would lose something. */
export function holdsUnsaved() {
  return unsaved.size > 0;
}
