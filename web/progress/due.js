// When each puzzle is due. It needs no engine.
import { summaryOf } from "../engine/summaries.js";
import { settings } from "../shell/settings.js";

const DAY_MS = 86_400_000;

/** The local date, in days since 1970. */
export function today() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

/** For each puzzle, the days until it is due: 0 if it is now. */
export function puzzleWaits() {
  const dues = (settings.coach && summaryOf("ledger")?.puzzlesDue) || [];
  return dues.map((due) => Math.max(0, due - today()));
}

export function puzzlesDue() {
  return puzzleWaits().filter((days) => days === 0).length;
}
