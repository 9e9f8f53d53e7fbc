// Which lessons are done, and starting one. It needs no engine.

import { summaryOf } from "../engine/summaries.js";
import { go } from "../shell/router.js";

export function doneLessons() {
  return summaryOf("lessons") ?? [];
}

/** The first lesson not yet done, looking on from `after` and then from the start.
 * @param {Record<string, {id: string}[]>} course @param {string} [after] */
export function nextLesson(course, after = "") {
  const ids = Object.values(course).flatMap((lessons) => lessons.map(({ id }) => id));
  const done = doneLessons();
  return [...ids.slice(ids.indexOf(after) + 1), ...ids].find((id) => !done.includes(id));
}

/** @param {string} lesson */
export function startLesson(lesson, { replace = false } = {}) {
  go("table", { game: "lesson", opening: { type: "lesson_start", lesson } }, { replace });
}
