// The whole deal on one screen: the bidding and each trick, laid out as they were at the table.
import { cardFace } from "../cards/card.js";
import { suitDisc } from "../cards/suits.js";
import { num, t } from "../shell/i18n.js";
import { sideOf } from "../table/carpet.js";
import { eventPhrases, sentence } from "../table/words.js";
import { openDialog } from "../ui/dialog.js";
import { seatClass } from "../ui/players.js";
import { html, nothing } from "../vendor/lit-html.js";
import { marks, outcomeWords, stageName } from "./review-words.js";

/** @import {Review, ReviewStep} from "../engine/protocol.js" */

/** Resolves to the step that was picked, if any. `onOpen` gets a way to show newer marks.
 * @param {Review} review @param {number} shown @param {(redraw: () => void) => void} onOpen */
export async function pickMoment(review, shown, onOpen) {
  const picked = await openDialog(t("review.overview"), ({ close, redraw }) => {
    onOpen(redraw);
    const stages = new Set(review.steps.map(({ trickNumber }) => trickNumber));
    const isWorking = review.judging.status === "working";
    return html`<div class="review-overview">
        ${[...stages].map((stage) => tile(review, stage, shown, close))}
      </div>
      <p class="review-outcome">${isWorking ? t("review.working") : outcomeWords(review)}</p>`;
  });
  return typeof picked === "number" ? picked : null;
}

/** It opens its costliest mark, or else its last step.
 * @param {Review} review @param {number} stage 0 is the bidding @param {number} shown
 * @param {(step: number) => void} open */
function tile(review, stage, shown, open) {
  /** @param {number} number */
  const isInStage = (number) => review.steps[number].trickNumber === stage;
  const numbers = [...review.steps.keys()].filter(isInStage);
  const steps = numbers.map((number) => review.steps[number]);
  const [end, last] = [numbers[numbers.length - 1], steps[steps.length - 1]];
  const [mark] = marks(review)
    .filter(({ step }) => isInStage(step))
    .sort((one, other) => other.points - one.points);
  const name = stageName(review, end);
  const events = last.won ? [...steps, { ...last, event: last.won }] : steps;
  const story = `${name}. ${sentence(events.flatMap(eventPhrases))} ${mark ? t("review.cost", mark) : ""}`;
  return html`<button type="button" class=${mark ? "is-mistake" : ""} data-stage=${stage}
    aria-current=${isInStage(shown)} @click=${() => open(mark?.step ?? end)}>
    <span class="unseen">${story}</span>
    <span class="review-tile-title" aria-hidden="true">${name}${gain(last)}</span>
    <span class="review-tile-table" aria-hidden="true">
      ${stage ? cards(last) : bids(steps)}
      ${mark ? html`<b class="review-tile-mark">−${num(mark.points)}</b>` : nothing}
    </span>
  </button>`;
}

/** @param {ReviewStep} step */
function gain({ won, lineup }) {
  if (won?.type !== "won") return nothing;
  return html`<b class=${seatClass(lineup, won.seat)} dir="ltr">+${num(won.points)}</b>`;
}

/** @param {ReviewStep} step */
function cards({ table, viewer, lineup }) {
  return table.trick.map(
    ({ card, trump, seat, winning }) =>
      html`<span class="${sideOf(seat, viewer)} ${seatClass(lineup, seat)} ${winning ? "is-winning" : ""}">${cardFace({ card, trump })}</span>`,
  );
}

/** What each seat said, round the turned card. @param {ReviewStep[]} steps */
function bids(steps) {
  const [{ table, viewer, lineup }] = steps;
  /** @param {number} seat */
  const saidBy = (seat) =>
    steps.map(({ event }) => {
      if (!("seat" in event) || event.seat !== seat) return nothing;
      return event.type === "took"
        ? suitDisc(event.suit)
        : html`<span>${t("table.passes.1")}</span>`;
    });
  return html`<span class="review-tile-turned">${cardFace({ card: table.turned.card })}</span>
    ${table.seats.map(
      (_, seat) =>
        html`<span class="review-tile-bids ${sideOf(seat, viewer)} ${seatClass(lineup, seat)}">${saidBy(seat)}</span>`,
    )}`;
}
