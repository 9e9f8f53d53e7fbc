// What the guide says, in order. Every card and number comes from the engine's facts.
import { language, num, t } from "../shell/i18n.js";
import { html } from "../vendor/lit-html.js";
import {
  biddingFigure,
  dutyFigure,
  orderFigure,
  sheetFigure,
  spread,
  trickFigure,
} from "./figures.js";
import { examplesUnder } from "./house-rules.js";

/** @import {Facts} from "./facts.js" */

const DIFFERENCES = ["points", "order", "duty"];
const BIDDING_STEPS = ["deal", "first", "second", "taker"];
const QUESTIONS = ["players", "hokm", "call", "declarations", "offline"];

/** Each chapter's content by its name.
 * @param {Facts} facts @param {string[]} rules
 * @param {((lesson: string, chapter: string) => void) | null} openLesson null on a plain page */
export function chapters(facts, rules, openLesson) {
  const targets = new Intl.ListFormat(language(), { type: "disjunction" }).format(
    facts.targets.map(num),
  );
  /** @param {string} key */
  const words = (key) => t(`guide.${key}`, { ...facts.numbers, targets });
  /** @param {string} key */
  const text = (key) => html`<p>${words(key)}</p>`;
  /** @param {string} key @param {unknown} [figure] */
  const passage = (key, figure) =>
    html`<div class="guide-passage" data-example=${key}><h3>${words(`${key}.title`)}</h3>${text(key)}${figure}</div>`;
  /** @param {string} group @param {string[]} names */
  const steps = (group, names) =>
    html`<ol class="guide-steps">${names.map((name, place) => html`<li data-numeral=${num(place + 1)}>${passage(`${group}.${name}`)}</li>`)}</ol>`;
  /** @param {string} name @param {string} chapter @param {string} title */
  const tryIt = (
    name,
    chapter,
    title,
  ) => html`<button type="button" class="button" data-lesson=${name}
    @click=${() => openLesson?.(name, chapter)}>
    ${t("guide.tryIt")}<span class="unseen">: ${words(title)}</span>
  </button>`;
  /** @param {string} name */
  const tactic = (name) => html`<li class="panel guide-tactic">
    ${passage(`tactics.${name}`)} ${spread(facts.tactics[name])} ${openLesson && tryIt(name, "tactics", `tactics.${name}.title`)}
  </li>`;
  /** @param {string} name */
  const question = (name) => html`<details class="panel">
    <summary>${words(`questions.${name}.title`)}</summary>${text(`questions.${name}`)}
  </details>`;

  return {
    game: [text("game.what"), text("game.hokm"), steps("game", DIFFERENCES)],
    cards: [
      text("cards.deck"),
      Object.entries(facts.orders).map(([name, faces]) =>
        passage(`cards.${name}`, orderFigure(faces)),
      ),
      text("cards.total"),
    ],
    bidding: [
      biddingFigure(facts.bidding),
      steps("bidding", BIDDING_STEPS),
      text("bidding.passed"),
    ],
    tricks: [
      text("tricks.lead"),
      Object.entries(facts.tricks).map(([name, trick]) =>
        passage(`tricks.${name}`, trickFigure(trick)),
      ),
    ],
    duties: [text("duties.intro"), examplesUnder("duties", facts.duties, rules, words, dutyFigure)],
    belote: [
      html`<div class="guide-figure">${spread(facts.belote)}</div>`,
      text("belote.what"),
      text("belote.calls"),
    ],
    scores: [
      text("scores.intro"),
      examplesUnder("scores", facts.scores, rules, words, sheetFigure),
      passage("scores.winning"),
    ],
    tactics: html`<ol class="guide-tactics">${Object.keys(facts.tactics).map(tactic)}</ol>`,
    declarations: [
      text("declarations.what"),
      Object.entries(facts.declarations).map(([name, faces]) =>
        passage(`declarations.${name}`, html`<div class="guide-figure">${spread(faces)}</div>`),
      ),
      ["best", "calls", "scores"].map((name) => passage(`declarations.${name}`)),
      openLesson && tryIt("declarations", "declarations", "declarations"),
    ],
    questions: QUESTIONS.map(question),
  };
}
