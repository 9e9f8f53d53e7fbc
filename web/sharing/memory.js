// What this phone has seen, played and sent of each challenge (format: docs/formats.md).
// The page only notes it down. The engine is given all of it, and draws the conclusions.
import { readItem, writeItem } from "../storage/items.js";

const KEY = "challenges";
const VERSION = 1;
const MOST_DEALS = 200;

/**
 * @typedef {object} Entry
 * @property {string} deck
 * @property {boolean} [shown]
 * @property {string} [attempt]
 * @property {Record<number, string>} [sent]
 * @property {Record<number, string>} [results]
 * @property {Record<string, number>} [received]
 */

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

/** Only the first from each seat is kept. @param {string} deck @param {number} seat @param {string} record */
export function noteResult(deck, seat, record) {
  note(deck, ({ results }) => ({ results: { [seat]: record, ...results } }));
}

/** @param {string} deck @param {string} fragment a friend's */
export function noteReceived(deck, fragment) {
  note(deck, ({ received }) => ({ received: { [fragment]: Date.now(), ...received } }));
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
  const others = deals.filter((other) => other !== entry);
  // A friend's challenge outlasts the deals that were only typed or sent.
  others.sort((one, other) => Number(!one.received) - Number(!other.received));
  const kept = [{ ...entry, ...change(entry) }, ...others].slice(0, MOST_DEALS);
  writeItem(KEY, JSON.stringify({ version: VERSION, deals: kept }));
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
