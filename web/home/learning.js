// Home's ways to learn: the next basic lesson, and Learn with the puzzles that are due.
import { summaryOf } from "../engine/summaries.js";
import { puzzlesDue } from "../progress/due.js";
import { hasString, loadStrings, num, t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { go } from "../shell/router.js";
import { button } from "../ui/button.js";
import { BASIC } from "../vendor/lessons.js";
import { html, nothing } from "../vendor/lit-html.js";

/** Whoever has won a stage or a rank without any lesson is not asked whether they are new.
 * @param {boolean} hasWonAStage @param {() => void} redraw */
export function nextLessonRow(hasWonAStage, redraw) {
  const done = summaryOf("lessons");
  if (!done) {
    const [title, note] = [t("common.invitation"), t("common.invitation.note")];
    const isNew = !hasWonAStage && !summaryOf("ledger")?.rank;
    return isNew ? row("learn", title, note, () => go("lessons")) : nothing;
  }
  const lesson = BASIC.find((id) => !done.includes(id));
  if (!lesson) return nothing;
  const title = `lessons.${lesson}.title`;
  if (!hasString(title)) loadStrings("lessons").then(redraw, () => {});
  const start = () => go("table", { game: "lesson", opening: { type: "lesson_start", lesson } });
  const place = { number: BASIC.indexOf(lesson) + 1, all: BASIC.length };
  const note = hasString(title) ? t(title) : "\u00a0";
  return row("next-lesson", t("common.nextLesson", place), note, start);
}

export function learnButton() {
  const count = puzzlesDue();
  const due = html`<span class="home-due" data-puzzles-due=${count}>
    <span aria-hidden="true">${num(count)}</span><span class="unseen">${t("common.puzzlesDue", { count })}</span>
  </span>`;
  const label = html`${t("common.learn")}${count ? due : nothing}`;
  return button("lessons", icon("graduation-cap"), label, () => go("lessons"));
}

/** @param {string} action @param {string} title @param {string} note @param {() => void} open */
function row(action, title, note, open) {
  return html`<button type="button" class="home-invitation" data-action=${action} @click=${open}>
    <span><b>${title}</b> <span>${note}</span></span>
    ${icon("chevron-right")}
  </button>`;
}
