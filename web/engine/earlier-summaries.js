// Migration: what earlier releases kept for Home. It serves until the engine has started.

import { readItem, writeIfRoom } from "../storage/items.js";

/** @param {string} key */
const parsed = (key) => JSON.parse(readItem(key) ?? "");

/** @type {Record<string, (text: string, fingerprint: string) => any>} */
const READERS = {
  match(_, fingerprint) {
    const { of, finished, score } = parsed("summary");
    return of === fingerprint && (finished || score) ? { id: "", finished, ...score } : null;
  },
  ladder(text) {
    const { home } = JSON.parse(text);
    return home.rivals.length === 2 ? home : null;
  },
  daily(text) {
    const { runs, dealsDone } = parsed("daily-summary");
    const renamed = runs.map((/** @type {any} */ run) => ({ ...run, since: run.from }));
    return JSON.parse(text).version === 1 ? { runs: renamed, dealsDone: { ...dealsDone } } : null;
  },
  lessons: (text) => [...JSON.parse(text).done],
  ledger(text) {
    const dues = JSON.parse(text).puzzles.map((/** @type {any} */ { due }) => due);
    return { puzzlesDue: dues.filter(Number.isFinite), rank: null, dealsLeft: 0 };
  },
};

/** @param {string} key @param {string} text the document's @param {string} fingerprint of that */
export function earlierSummary(key, text, fingerprint) {
  try {
    return READERS[key](text, fingerprint);
  } catch {
    return null;
  }
}

/** @param {string} key of a document that now has a summary */
export function dropEarlierSummary(key) {
  const earlier = { match: "summary", daily: "daily-summary" }[key];
  if (earlier && readItem(earlier) !== null) writeIfRoom(earlier, null);
}

/** Version 1 of `home` summed the ledger up without a rank. @param {Record<string, any>} summaries */
export function fromVersion1(summaries) {
  return { ...summaries, ledger: undefined };
}
