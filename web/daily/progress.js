// Carries the daily challenge's progress between storage and the engine (format: docs/formats.md).
import { ask } from "../engine/ask.js";
import { DAILY_SUMMARY } from "../storage/daily-summary.js";
import { readItem, writeItem } from "../storage/items.js";

/** @import {DailySave, Requests} from "../engine/protocol.js" */

const PROGRESS = "daily";
// Apart from the rest, which grows by the day and is too long to rewrite after every card.
const DEAL_IN_PLAY = "daily-deal";

/** @type {Promise<unknown>} Each request must see what the one before it stored. */
let queue = Promise.resolve();

/** With the table's last record inside it. */
export function storedProgress() {
  const text = readItem(PROGRESS);
  try {
    return text && JSON.stringify({ ...JSON.parse(text), deal: readItem(DEAL_IN_PLAY) });
  } catch {
    return text;
  }
}

/** What every daily request carries. */
export function situation() {
  return { progress: storedProgress(), now: Date.now(), zone: -new Date().getTimezoneOffset() };
}

/** Asks the engine, and stores what it gives back.
 * @template {"daily_day" | "share_day"} Type
 * @param {{type: Type} & Omit<Requests[Type]["request"], "progress" | "now" | "zone">} request
 * @returns {Promise<Requests[Type]["data"]>} */
export function askDaily(request) {
  const answered = queue.then(async () => {
    const whole = /** @type {import("../engine/ask.js").Request<Type>} */ ({
      ...request,
      ...situation(),
    });
    const { data } = await ask(whole);
    keepSave(data.save);
    return data;
  });
  queue = answered.catch(() => {});
  return answered;
}

/** @param {DailySave | null} save */
export function keepSave(save) {
  if (!save) return;
  writeItem(PROGRESS, save.progress);
  writeItem(DAILY_SUMMARY, save.summary);
  dispatchEvent(new Event("belot:summary"));
}

/** For one sitting. Its function stores a record, or gives false once another tab has played on. */
export function dealKeeper() {
  let seen = readItem(DEAL_IN_PLAY);
  return (/** @type {string} */ record) => {
    if (readItem(DEAL_IN_PLAY) !== seen) return false;
    seen = record;
    writeItem(DEAL_IN_PLAY, record);
    return true;
  };
}

/** After an import. False if it was not stored. @param {string} progress */
export async function replaceProgress(progress) {
  const isWritten = writeItem(PROGRESS, progress);
  await askDaily({ type: "daily_day" }); // for Home's summary
  return isWritten;
}
