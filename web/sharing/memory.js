// What this phone has seen, played and sent of each challenge (format: docs/formats.md).
// The page only notes it down. The engine is given all of it, and draws the conclusions.
import { readItem, writeItem } from "../storage/items.js";

const KEY = "challenges";
const VERSION = 1;
const MOST_DEALS = 100;

/** @typedef {{deck: string, shown?: boolean, attempt?: string, sent?: Record<number, string>}} Entry */

export function memory() {
  return readItem(KEY);
}

/** @param {string} deck */
export function noteShown(deck) {
  note(deck, () => ({ shown: true }));
}

/** @param {string} deck @param {string} record */
export function noteAttempt(deck, record) {
  note(deck, () => ({ attempt: record }));
}

/** @param {string} deck @param {number} seat @param {string} fragment */
export function noteSent(deck, seat, fragment) {
  note(deck, ({ sent }) => ({ shown: true, sent: { ...sent, [seat]: fragment } }));
}

/** @param {string} deck @param {(entry: Entry) => Partial<Entry>} change */
function note(deck, change) {
  const { version, deals } = stored();
  if (version > VERSION) return;
  const entry = deals.find((other) => other.deck === deck) ?? { deck };
  const latestFirst = [{ ...entry, ...change(entry) }, ...deals.filter((other) => other !== entry)];
  writeItem(KEY, JSON.stringify({ version: VERSION, deals: latestFirst.slice(0, MOST_DEALS) }));
}

/** @returns {{version: number, deals: Entry[]}} */
function stored() {
  try {
    const { version, deals } = JSON.parse(memory() ?? "");
    return { version, deals: version === VERSION ? deals.filter(Boolean) : [] };
  } catch {
    return { version: VERSION, deals: [] };
  }
}
