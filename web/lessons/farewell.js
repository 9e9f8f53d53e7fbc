// The end of a lesson: what to remember, and where to go now.
import { generated } from "../guide/generated.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { back, go, isInFront } from "../shell/router.js";
import { openDialog } from "../ui/dialog.js";
import { html, nothing } from "../vendor/lit-html.js";
import { hasUndone, nextLesson, startLesson } from "./course.js";

/** @param {string} id */
export async function openFarewell(id) {
  const { advanced, house, ...basic } = await generated("lessons");
  // After the basics comes a real match, not more lessons.
  const isAdvanced = advanced.some((lesson) => lesson.id === id);
  const isHouseRule = house.some((lesson) => lesson.id === id);
  const next = isHouseRule ? null : nextLesson(isAdvanced ? { advanced } : basic, id);
  const ready = hasUndone(advanced) ? "lessons.basicsDone" : "lessons.ready";
  const closing = isHouseRule ? "lessons.turnItOn" : ready;
  if (!isInFront("table")) return;
  const answer = await openDialog(t("lessons.finished"), ({ close }) => {
    /** @param {string} choice */
    const choose = (choice) => (/** @type {MouseEvent} */ click) =>
      click.detail < 2 && close(choice);
    return html`<div class="lesson-recap rug">
        ${icon("graduation-cap")}<h3>${t(`lessons.${id}.title`)}</h3><p>${t(`lessons.${id}.recap`)}</p>
      </div>
      ${next ? nothing : html`<p>${t(closing)}</p>`}
      <button type="button" class="button primary" data-action="onward" autofocus @click=${choose("onward")}>
        ${next ? t("lessons.next", { title: t(`lessons.${next}.title`) }) : t("common.newMatch")}
      </button>
      <button type="button" class="button quiet" data-action="enough" @click=${choose("enough")}>${t("lessons.enough")}</button>`;
  });
  if (answer === "enough") back();
  else if (answer && next) startLesson(next, { replace: true });
  else if (answer) go("new-match", {}, { replace: true });
}
