// One lesson, on the real table. Its record lives in the history entry, apart from the saved match.
import { t } from "../shell/i18n.js";
import { icon, iconButton } from "../shell/icon.js";
import { announce } from "../shell/live.js";
import { back, reopen, setParams } from "../shell/router.js";
import { engineLink } from "../table/engine-link.js";
import { mountTable, TABLE_STRINGS, TABLE_STYLES } from "../table/table.js";
import { openFarewell } from "./farewell.js";
import { talkText, talkView } from "./talk.js";

export const strings = [...TABLE_STRINGS, "lessons"];
export const styles = [...TABLE_STYLES, "lessons/lesson", "lessons/lessons"];

/** @param {HTMLElement} root @param {{lesson: string, record?: string}} params */
export function open(root, { lesson, record }) {
  const link = engineLink({
    record,
    opening: record ? undefined : { type: "lesson_start", lesson },
    onRecord: (played) => setParams({ lesson, record: played }),
  });
  return mountTable(root, {
    link,
    banner({ lesson: talk, lineup }, send) {
      if (!talk) return null;
      root.classList.toggle("without-bids", !talk.hasBids);
      const goOn = () =>
        talk.isFinished ? openFarewell(lesson) : send({ type: "lesson_continue" });
      return [
        iconButton("back", t("common.back"), icon("arrow-left"), back),
        talkView(talk, lineup, goOn),
      ];
    },
    onRest({ lesson: talk, lineup }) {
      if (talk?.say) announce(talkText(talk, lineup));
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
