// What the coach says about one step of a review.
import { cardName } from "../cards/card.js";
import { t } from "../shell/i18n.js";
import { reasonText } from "../table/hint-text.js";
import { eventPhrases, sentence } from "../table/words.js";

/** @import {Place, Review} from "./types.js" */

/** @param {Review} review @param {number} number */
export function stageName({ steps }, number) {
  const { trickNumber } = steps[number];
  return trickNumber ? t("review.trick", { number: trickNumber }) : t("review.bidding");
}

/** A headline and a line below it. @param {Review} review @param {Place} place */
export function stepWords(review, place) {
  const step = review.steps[place.step];
  const verdict = place.verdicts[place.step];
  if (verdict?.better) {
    const { action, reason } = verdict.better;
    return [
      t("review.better", { better: cardName(action), points: verdict.points }),
      reason === "judgement" ? t("review.onAverage") : reasonText(verdict.better),
    ];
  }
  return [sentence(eventPhrases(step)), remark(review, place)];
}

/** @param {Review} review @param {Place} place */
function remark({ steps, choices, seat, why }, { step: number, verdicts }) {
  const step = steps[number];
  if (number === 0) return t("review.welcome");
  if (number === steps.length - 1) return t(`sheet.why.${why.code}`, why);
  const lines = step.won ? [sentence(eventPhrases({ ...step, event: step.won }))] : [];
  if (choices.includes(number)) {
    lines.unshift(t(verdicts[number] ? "review.sound" : "review.pending"));
  } else if (step.event.type === "played" && step.event.seat === seat) {
    lines.unshift(t("review.forced"));
  }
  return lines.join(" ");
}
