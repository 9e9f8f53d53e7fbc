// Learn's first tab: the list of lessons, and which are done. It needs no engine.
import { cardFace } from "../cards/card.js";
import { generated } from "../guide/generated.js";
import { learnTabs } from "../guide/learn-tabs.js";
import { puzzleWaits } from "../progress/due.js";
import { puzzleEntry } from "../progress/puzzle-entry.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { loadPage } from "../ui/loading.js";
import { html, nothing } from "../vendor/lit-html.js";
import { doneLessons, nextLesson, onOffer, startLesson } from "./course.js";

/** @import {CourseEntry, GeneratedFiles} from "../guide/facts.js" */
/** @import {Visit} from "../ui/loading.js" */

export const strings = ["lessons", "progress"];
export const files = ["generated/lessons.json"];
export const styles = ["lessons/lessons", "progress/puzzles", "guide/learn-tabs"];

/** @param {HTMLElement} root */
export function open(root) {
  /** @param {Visit} visit */
  async function load({ draw }) {
    draw(courseView(onOffer(await generated("lessons"))));
    root.querySelector(".has-due, .is-next")?.scrollIntoView({ block: "nearest" });
  }
  return loadPage(root, t("common.learn"), load, {
    needsEngine: false,
    tool: learnTabs("lessons"),
  });
}

/** @param {GeneratedFiles["lessons"]} course */
function courseView(course) {
  const [done, next] = [doneLessons(), nextLesson(course)];
  const all = Object.values(course).flat();
  const count = { done: all.filter(({ id }) => done.includes(id)).length, all: all.length };
  /** @param {string} id */
  const mark = (id) => {
    if (id === next) return html`<span class="course-start">${t("lessons.start")}</span>`;
    if (!done.includes(id)) return nothing;
    return html`${icon("circle-check")}<span class="unseen">${t("lessons.isDone")}</span>`;
  };
  /** @param {CourseEntry} lesson */
  const entry = ({ id, emblem }) => html`<li>
    <button type="button" class="panel ${id === next ? "is-next" : ""}" data-lesson=${id}
      ?data-done=${done.includes(id)} @click=${() => startLesson(id)}>
      ${cardFace({ card: emblem })}
      <span class="course-words"><b>${t(`lessons.${id}.title`)}</b><span class="muted">${t(`lessons.${id}.about`)}</span></span>
      ${mark(id)}
    </button>
  </li>`;
  const welcome = html`<div class="course-welcome rug"><p>${t("lessons.intro")}</p><div class="jack-in-sun"></div></div>`;
  // With puzzles or finished lessons under it, the welcome would push the next lesson out of sight.
  return html`${done.length || puzzleWaits().length ? nothing : welcome} ${puzzleEntry()}
    <p class="course-progress" .style=${`--progress: ${count.done / count.all}`}>${t("lessons.progress", count)}</p>
    ${Object.entries(course).map(
      ([heading, lessons]) => html`<h2 class="section-title">${t(`lessons.heading.${heading}`)}</h2>
        <ol class="course">${lessons.map(entry)}</ol>`,
    )}
    ${course.advanced ? nothing : html`<p class="muted">${t("lessons.advancedWait")}</p>`}`;
}
