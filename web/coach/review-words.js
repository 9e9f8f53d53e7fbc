// What the coach says about one step of a review.
import { cardName } from "../cards/card.js";
import { t } from "../shell/i18n.js";
import { reasonText } from "../table/hint-text.js";
import { eventPhrases, sentence } from "../table/words.js";

/** @import {Review} from "../engine/protocol.js" */

/** @param {Review} review @param {number} number */
export function stageName({ steps }, number) {
  const { trickNumber } = steps[number];
  return trickNumber ? t("review.trick", { number: trickNumber }) : t("review.bidding");
}

/** @param {Review} review @param {number} number */
export function findingAt({ judging }, number) {
  return judging.findings.find(({ step }) => step === number);
}

/** A headline and a line below it. @param {Review} review @param {number} number */
export function stepWords(review, number) {
  const finding = findingAt(review, number);
  if (!finding) return [sentence(eventPhrases(review.steps[number])), remark(review, number)];
  const { better, points } = finding;
  return [
    t("review.better", { better: cardName(better.action), points }),
    better.reason === "judgement" ? t("review.onAverage") : reasonText(better),
  ];
}

/** @param {Review} review @param {number} number */
function remark({ steps, judging, why }, number) {
  const step = steps[number];
  if (step.role === "opening") return t("review.welcome");
  if (step.role === "ending") return t(`sheet.why.${why.code}`, why);
  const lines = step.won ? [sentence(eventPhrases({ ...step, event: step.won }))] : [];
  if (step.role === "forced") lines.unshift(t("review.forced"));
  if (step.role === "choice")
    lines.unshift(t(judging.pending.includes(number) ? "review.pending" : "review.sound"));
  return lines.join(" ");
}
