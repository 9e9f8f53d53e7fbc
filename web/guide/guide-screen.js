// The guide. It needs no engine: its facts are written when the site is built.

import { cardFace } from "../cards/card.js";
import { t } from "../shell/i18n.js";
import { go, setParams } from "../shell/router.js";
import { loadPage } from "../ui/loading.js";
import { html } from "../vendor/lit-html.js";
import { aboutChapter } from "./about.js";
import { chapters } from "./chapters.js";
import { generated } from "./generated.js";
import { rulesNote } from "./house-rules.js";
import { learnTabs } from "./learn-tabs.js";

/** @import {Visit} from "../ui/loading.js" */

export const files = ["generated/guide.json", "generated/about.json"];
export const strings = ["guide", "rules", "sheet"];
export const styles = ["guide/guide", "guide/guide-figures", "guide/learn-tabs"];

const COURTS = ["KS", "QD", "JH"];

/** `rules` are the house rules of the match that it was opened from.
 * @param {HTMLElement} root @param {{rules?: string[], chapter?: string, isInLearn?: boolean}} params */
export function open(root, { rules = [], chapter, isInLearn = false }) {
  /** @param {string} name */
  function jumpTo(name) {
    const section = root.querySelector(`[data-chapter="${name}"]`);
    section?.scrollIntoView();
    section?.querySelector("h2")?.focus({ preventScroll: true });
  }

  /** @param {string} lesson @param {string} chapter where Back returns to */
  function openLesson(lesson, chapter) {
    setParams({ rules, chapter, isInLearn });
    go("table", { game: "lesson", opening: { type: "lesson_start", lesson } });
  }

  /** @param {Visit} visit */
  async function load({ draw }) {
    const [facts, about] = await Promise.all([generated("guide"), generated("about")]);
    const contents = { ...chapters(facts, rules, openLesson), about: aboutChapter(about) };
    draw(guideView(contents, rules, jumpTo));
    if (chapter) jumpTo(chapter);
  }

  const title = t(isInLearn ? "common.learn" : "common.guide");
  const tool = isInLearn ? learnTabs("guide") : undefined;
  return loadPage(root, title, load, { needsEngine: false, tool });
}

/** @param {Record<string, unknown>} contents @param {string[]} rules @param {(name: string) => void} jumpTo */
function guideView(contents, rules, jumpTo) {
  return html`${rulesNote(t("guide.houseRules"), rules)}
    <div class="guide-cover rug">${COURTS.map((card) => cardFace({ card }))}</div>
    <nav class="guide-contents" aria-label=${t("guide.contents")}>
      ${Object.keys(contents).map(
        (name) =>
          html`<button type="button" class="button" data-jump=${name} @click=${() => jumpTo(name)}>${t(`guide.${name}`)}</button>`,
      )}
    </nav>
    ${Object.entries(contents).map(
      ([name, content]) => html`<section class="guide-chapter" data-chapter=${name}>
        <h2 class="section-title" tabindex="-1">${t(`guide.${name}`)}</h2>${content}
      </section>`,
    )}`;
}
