// One lesson, on the real table. Its record lives in the history entry, apart from the saved match.
import { t } from "../i18n.js";
import { openFarewell } from "../lessons/farewell.js";
import { markDone } from "../lessons/progress.js";
import { talkText, talkView } from "../lessons/talk.js";
import { back, reopen, setParams } from "../router.js";
import { mountTable, TABLE_STRINGS, TABLE_STYLES } from "../table/table.js";
import { icon, iconButton } from "../ui/icon.js";
import { announce } from "../ui/live.js";

/** @import {LessonFrame} from "../lessons/talk.js" */

export const strings = [...TABLE_STRINGS, "lessons"];
export const styles = [...TABLE_STYLES, "lesson", "lessons"];

/** @param {HTMLElement} root @param {{lesson: string, record?: string}} params */
export function open(root, { lesson, record }) {
  return mountTable(root, {
    record: record ?? null,
    opening: record ? { type: "look" } : { type: "start", lesson },
    withoutHints: true,
    rewrite: (request) => ({ ...request, type: `lesson_${request.type}` }),
    keep(played) {
      setParams({ lesson, record: played });
      return true;
    },
    banner(shown, send) {
      const frame = /** @type {LessonFrame} */ (shown);
      root.classList.toggle("without-bids", !frame.lesson.hasBids);
      const talk = talkView(frame, () =>
        frame.lesson.isFinished ? openFarewell(lesson) : send({ type: "continue" }),
      );
      return [iconButton("back", t("common.back"), icon("arrow-left"), back), talk];
    },
    onRest(_record, shown) {
      const frame = /** @type {LessonFrame} */ (shown);
      if (frame.lesson.isFinished) markDone(lesson);
      if (frame.lesson.say) announce(talkText(frame));
      const button = /** @type {HTMLElement | null} */ (root.querySelector("[data-lesson-button]"));
      if (!document.activeElement?.closest("dialog, .top-bar"))
        button?.focus({ preventScroll: true });
    },
    finish: () => openFarewell(lesson),
    onRefusal({ code }) {
      // An update has changed the lesson since this record was made, so it starts again.
      if (!record || code !== "record_damaged") return false;
      setParams({ lesson });
      reopen();
      return true;
    },
  });
}
