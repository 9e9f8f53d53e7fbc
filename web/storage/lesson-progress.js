// Which lessons are done, kept between visits (format: docs/formats.md).
import { readItem, writeItem } from "./items.js";

const KEY = "lessons";

/** @returns {string[]} */
export function doneLessons() {
  return stored().done;
}

/** @param {string} id */
export function markDone(id) {
  const progress = stored();
  if (!progress.done.includes(id))
    writeItem(KEY, JSON.stringify({ ...progress, done: [...progress.done, id] }));
}

/** The first lesson not yet done, looking on from `after` and then from the start.
 * @param {Record<string, {id: string}[]>} course @param {string} [after] */
export function nextLesson(course, after = "") {
  const ids = Object.values(course).flatMap((lessons) => lessons.map(({ id }) => id));
  const done = doneLessons();
  return [...ids.slice(ids.indexOf(after) + 1), ...ids].find((id) => !done.includes(id));
}

/** Ids and fields from a newer release are kept. */
function stored() {
  try {
    const progress = JSON.parse(readItem(KEY) ?? "");
    if (Array.isArray(progress.done)) return progress;
  } catch {
    // Unreadable progress is the same as none.
  }
  return { version: 1, done: [] };
}
