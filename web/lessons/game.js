// One lesson, on the real table, under the teacher's words.
import { t } from "../shell/i18n.js";
import { icon, iconButton } from "../shell/icon.js";
import { announce } from "../shell/live.js";
import { back } from "../shell/router.js";
import { openFarewell } from "./farewell.js";
import { talkText, talkView } from "./talk.js";

/** @import {Frame, LessonFrame} from "../engine/protocol.js" */

export const strings = ["lessons"];
export const files = ["generated/lessons.json"];
export const styles = ["lessons/lesson"];

/** @param {Frame} frame */
const talkIn = (frame) => /** @type {LessonFrame} */ (frame).lesson;

/** @param {unknown} _ @param {HTMLElement} root @returns {import("../table/types.js").Game} */
export function game(_, root) {
  return {
    banner(frame, send) {
      const talk = talkIn(frame);
      root.classList.toggle("without-bids", !talk.hasBids);
      const goOn = () =>
        talk.isFinished ? openFarewell(talk.id) : send({ type: "lesson_continue" });
      return [
        iconButton("back", t("common.back"), icon("arrow-left"), back),
        talkView(talk, frame.lineup, goOn),
      ];
    },
    onRest(frame) {
      if (talkIn(frame).say) announce(talkText(talkIn(frame), frame.lineup));
      const button = /** @type {HTMLElement | null} */ (root.querySelector("[data-lesson-button]"));
      if (!document.activeElement?.closest("dialog, .top-bar"))
        button?.focus({ preventScroll: true });
    },
    finish: (frame) => openFarewell(talkIn(frame).id),
  };
}
