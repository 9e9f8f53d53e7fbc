// The stages that have been won, as the engine wrote them. Only its summary for Home is read here.
import { readItem, writeItem } from "./items.js";

const KEY = "ladder";
// A first visit is drawn before there is an engine to ask.
const AT_THE_FOOT = { highest: 0, stage: 1, rivals: ["bijan", "manijeh"] };

export function storedProgress() {
  return readItem(KEY);
}

/** @param {string} progress */
export function keepProgress(progress) {
  writeItem(KEY, progress);
  dispatchEvent(new Event("belot:summary"));
}

/** The highest stage won, and the one that the player now faces. @returns {typeof AT_THE_FOOT} */
export function ladderSummary() {
  try {
    const { version, home } = JSON.parse(storedProgress() ?? "");
    if (version === 1 && home.rivals.length === 2) return home;
  } catch {
    // Unreadable progress is the same as none.
  }
  return AT_THE_FOOT;
}
