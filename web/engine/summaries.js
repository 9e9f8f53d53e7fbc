// What the engine last said of each document, so that Home need not wait for the engine.

import { readItem, writeIfRoom } from "../storage/items.js";
import { dropEarlierSummary, earlierSummary, fromVersion1 } from "./earlier-summaries.js";

/** @import {Summaries} from "./protocol.js" */

const KEY = "home";
const VERSION = 2;

/** Stands in for the stored text when there was no room for it. @type {string | null} */
let unwritten = null;
/** Each document's text when its summary was last found to be out of date. */
const stale = new Map();

/** Null if there is no such document, or the engine has yet to see it as it is.
 * @template {keyof Summaries} Key @param {Key} key @returns {Summaries[Key] | null} */
export function summaryOf(key) {
  const text = readItem(key);
  if (text === null) return null;
  const { of, summary } = stored()[key] ?? {};
  if (of === fingerprint(text)) return summary;
  if (stale.get(key) !== text) {
    stale.set(key, text);
    dispatchEvent(new Event("belot:unsummarised"));
  }
  return earlierSummary(key, text, fingerprint(text));
}

/** The keys of the documents whose summaries were wanted, and are out of date. */
export function unsummarised() {
  return [...stale.keys()];
}

/** @param {Record<string, unknown>} summaries of the documents as they now stand */
export function keepSummaries(summaries) {
  const news = Object.entries(summaries).map(([key, summary]) => {
    stale.delete(key);
    dropEarlierSummary(key);
    return [key, { of: fingerprint(readItem(key) ?? ""), summary }];
  });
  if (!news.length) return;
  const text = JSON.stringify({ ...stored(), ...Object.fromEntries(news), version: VERSION });
  unwritten = text === readItem(KEY) || writeIfRoom(KEY, text) ? null : text;
}

/** @returns {Record<string, {of: string, summary: any} | undefined>} */
function stored() {
  try {
    const all = JSON.parse(unwritten ?? readItem(KEY) ?? "");
    if (all.version === 1) return fromVersion1(all);
    return all.version === VERSION ? all : {};
  } catch {
    return {}; // The engine writes them afresh.
  }
}

/** A cut write, or another release, changes a document and leaves its summary. @param {string} text */
function fingerprint(text) {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;
  return `${text.length}:${hash}`;
}
