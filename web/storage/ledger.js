// The points that a player has lost, and their puzzles (format: docs/formats.md).
import { readItem, writeItem } from "./items.js";

const KEY = "ledger";
const DAY_MS = 86_400_000;

export function readLedger() {
  return readItem(KEY);
}

/** @param {string} text */
export function writeLedger(text) {
  writeItem(KEY, text);
}

/** The local date, in days since 1970. */
export function today() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

/** The days until each puzzle is due, for a screen that has no engine. @returns {number[]} */
export function puzzleWaits() {
  try {
    /** @type {{due: number}[]} */
    const puzzles = JSON.parse(readLedger() ?? "").puzzles;
    return puzzles.map(({ due }) => Math.max(0, due - today())).filter(Number.isFinite);
  } catch {
    return [];
  }
}
