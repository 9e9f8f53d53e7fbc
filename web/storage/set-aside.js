// Stored texts that could not be read. They are kept untouched, for the player to take away.

import { readItem, storedKeys, writeItems } from "./items.js";

const ASIDE = "aside:"; // as in belot/store/store.py

export function textsSetAside() {
  const keys = storedKeys().filter((key) => key.startsWith(ASIDE));
  return keys.sort().map((key) => ({ key, text: readItem(key) ?? "" }));
}

/** For a document that the page writes itself. @param {string} of its key @param {string} text the new one */
export function replaceDamaged(of, text) {
  let number = 1;
  while (readItem(ASIDE + number) !== null) number += 1;
  const key = ASIDE + number;
  writeItems([
    [key, readItem(of)],
    [of, text],
  ]);
  dispatchEvent(new CustomEvent("belot:set-aside", { detail: { of, key, cause: "damaged" } }));
}

/** @param {string} key */
export function deleteSetAside(key) {
  writeItems([[key, null]]);
}
