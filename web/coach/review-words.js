// What the coach says about one step of a review.

import { choiceName } from "../cards/notation.js";
import { num, t } from "../shell/i18n.js";
import { chanceText, namesIn, reasonText } from "../table/hint-text.js";
import { eventPhrases, sentence } from "../table/words.js";

/** @import {Finding, BetterLine, Review} from "../engine/protocol.js" */

/** @typedef {Review & {asked: Map<number, Finding | null>}} OpenReview with the findings on the partner's cards that the player asked about, null while one is awaited */

/** @param {Review} review @param {number} number */
export function stageName({ steps }, number) {
  const { trickNumber } = steps[number];
  return trickNumber ? t("review.trick", { number: trickNumber }) : t("review.bidding");
}

/** @param {OpenReview} review @param {number} number */
export function findingAt({ judging, asked }, number) {
  return asked.get(number) ?? judging.findings.find(({ step }) => step === number);
}

/** The choices that the review names as costly. @param {Review} review */
export function marks({ judging }) {
  return judging.findings.filter(({ isMistake, step }) => isMistake || step === judging.costliest);
}

/** @param {Review} review */
export function outcomeWords({ why }) {
  return t(`sheet.why.${why.code}`, why);
}

/** A headline and a line below it. @param {OpenReview} review @param {number} number */
export function stepWords(review, number) {
  const step = review.steps[number];
  const finding = findingAt(review, number);
  const happened = sentence(eventPhrases(step));
  if (review.line && number === review.steps.length - 1) return lineWords(review.line, review);
  if (!finding) return [happened, remark(review, number)];
  if (step.role === "partner") return [happened, partnersReason(finding)];
  if (finding.praise) return [happened, praiseWords(finding.praise)];
  if (finding.grade === "call")
    return [happened, t(`review.${finding.advice.reason}`, namesIn(finding.advice))];
  const verdict = t(`review.${finding.grade}`, namesOf(finding));
  return finding.isMistake ? [verdict, mistakesReason(finding)] : [happened, verdict];
}

/** The values on the cards, for those who cannot see them. @param {Finding} finding */
export function valueWords({ costs }) {
  const values = costs.map(({ action, points }) => `${choiceName(action)} ${num(points)}`);
  return t("review.values", { values: values.join(t("common.comma")) });
}

/** @param {Finding} finding */
function namesOf({ made, advice, costs, equals, points }) {
  return {
    made: choiceName(made),
    better: choiceName(advice.action),
    best: choiceName(costs[0].action),
    equals: equals.map(choiceName).join(t("common.comma")),
    points,
  };
}

/** @param {NonNullable<Finding["praise"]>} praise */
function praiseWords({ usual, points }) {
  return t("review.praise", { usual: choiceName(usual), points });
}

/** @param {Finding} finding */
function mistakesReason(finding) {
  const { advice, grade } = finding;
  const reason = advice.reason === "judgement" ? chanceText(advice) : reasonText(advice);
  if (grade === "mistake") return reason || t("review.onAverage");
  return `${t("review.winsInstead", namesOf(finding))} ${reason}`;
}

/** @param {Finding} finding */
function partnersReason(finding) {
  if (finding.isMistake) return t("review.partner.mistake", namesOf(finding));
  return t(`review.partner.${finding.advice.reason}`, namesIn(finding.advice));
}

/** @param {BetterLine} line @param {Review} review */
function lineWords({ scores: [ours, theirs], played: [oursThen, theirsThen], isBetter }, review) {
  return [
    t("review.line.scores", { ours, theirs, oursThen, theirsThen }),
    isBetter ? outcomeWords(review) : t("review.line.unlucky"),
  ];
}

/** @param {OpenReview} review @param {number} number */
function remark(review, number) {
  const { steps, judging, asked } = review;
  const step = steps[number];
  if (step.role === "opening") return t("review.welcome");
  if (step.role === "ending") return outcomeWords(review);
  const lines = step.won ? [sentence(eventPhrases({ ...step, event: step.won }))] : [];
  if (step.role === "forced") lines.unshift(t("review.forced"));
  if (asked.has(number) || judging.pending.includes(number)) lines.unshift(t("review.pending"));
  return lines.join(" ");
}
