// Which lessons are done, and starting one. It needs no engine.

import { summaryOf } from "../engine/summaries.js";
import { go } from "../shell/router.js";

/** @import {CourseEntry, GeneratedFiles} from "../guide/facts.js" */

export function doneLessons() {
  return summaryOf("lessons") ?? [];
}

/** Whether any of these is still to do. @param {CourseEntry[]} lessons */
export function hasUndone(lessons) {
  const done = doneLessons();
  return lessons.some(({ id }) => !done.includes(id));
}

/** The advanced lessons and the house rule's are offered once the others are done.
 * @param {GeneratedFiles["lessons"]} course */
export function onOffer(course) {
  const basic = { rules: course.rules, tactics: course.tactics };
  return hasUndone(Object.values(basic).flat()) ? basic : course;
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
