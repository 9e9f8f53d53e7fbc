// Puts the review's parts in their places.
import { num, say, t } from "../shell/i18n.js";
import { icon, iconButton } from "../shell/icon.js";
import { back } from "../shell/router.js";
import { button } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";
import { avatar, playerName, seatClass } from "../ui/players.js";
import { html, nothing } from "../vendor/lit-html.js";
import { openTable } from "./open-table.js";
import { findingAt, marks, stageName, stepWords, valueWords } from "./review-words.js";

/** @import {Review} from "../engine/protocol.js" */
/** @import {OpenReview} from "./review-words.js" */

/** More would wrap, and push the table down, on the narrowest phone. */
const MARKS_BESIDE_THE_TITLE = 3;

/**
 * @typedef {object} Actions
 * @property {(step: number) => void} moveTo
 * @property {() => void} retry
 * @property {() => void} showLine
 * @property {() => void} askWhy
 * @property {() => void} showOverview
 * @property {() => void} showHoldings
 * @property {() => void} pickPerson
 * @property {() => void} swapSides
 * @property {() => void} share
 */

/** @param {OpenReview} review @param {number} shown @param {Actions} actions */
export function reviewView(review, shown, actions) {
  const finding = findingAt(review, shown);
  const [headline, detail] = stepWords(review, shown);
  return html`<div class="review" data-step=${shown}>
    <div class="review-bar">
      ${iconButton("back", t("common.back"), icon("arrow-left"), back)}
      <h1 tabindex="-1">${t(review.line ? "review.line.title" : "review.title")}</h1>
      ${review.line ? nothing : barButtons(review, actions)}
    </div>
    ${findingsBar(review, shown, actions)} ${openTable(stepOnTheTable(review, shown), finding)}
    <div class="review-note ${finding?.isMistake ? "is-mistake" : ""}">
      <b>${headline}</b><span>${detail}</span>
      ${finding ? html`<span class="unseen">${valueWords(finding)}</span>` : nothing}
    </div>
    ${timeline(review, shown, actions)}
    <div class="review-steps">
      ${stepButton("previous", icon("chevron-left"), shown === 0, () => actions.moveTo(shown - 1))}
      <div>${offers(review, shown, actions)}</div>
      ${stepButton("next", icon("chevron-right"), shown === review.steps.length - 1, () => actions.moveTo(shown + 1))}
    </div>
  </div>`;
}

/** A take is shown with the five cards on which it was made.
 * @param {Review} review @param {number} shown */
export function stepOnTheTable({ steps }, shown) {
  const { role, trickNumber, table } = steps[shown];
  return steps[role === "choice" && !trickNumber && table.trump ? shown - 1 : shown];
}

/** @param {Review} review @param {Actions} actions */
function barButtons(review, actions) {
  return html`${review.people.length > 1 ? personButton(review, actions) : nothing}
    ${button("swap-sides", icon("arrow-right-left"), html`<span>${t("review.swap.short")}</span>`, actions.swapSides, "review-swap")}
    ${review.mayShare ? iconButton("share", t("sheet.share"), icon("share-2"), actions.share) : nothing}`;
}

/** @param {OpenReview} review @param {number} shown @param {Actions} actions */
function offers(review, shown, { retry, showLine, askWhy }) {
  if (review.line) return button("leave-line", nothing, t("review.line.leave"), back);
  const isMistake = findingAt(review, shown)?.isMistake;
  const offer = isMistake
    ? button("show-me", nothing, t("review.showMe"), showLine, "primary")
    : review.steps[shown].role === "partner" && button("why", nothing, t("review.why"), askWhy);
  return html`${offer || nothing}
    ${button("try-again", nothing, t(offer ? "review.retry.short" : "review.retry"), retry)}`;
}

/** Resolves to the seat that was picked, if any.
 * @param {Review} review @param {number[]} seats @param {string} title @param {string} question */
export async function pickSeat({ steps: [{ lineup }] }, seats, title, question) {
  const picked = await openDialog(
    title,
    ({ close }) => html`<p class="muted">${question}</p>
      ${seats.map(
        (seat) => html`<button type="button" class="button review-seat ${seatClass(lineup, seat)}"
          data-pick=${seat} @click=${() => close(seat)}>
          ${avatar(lineup.players, seat)}<bdi>${playerName(lineup, seat)}</bdi>
        </button>`,
      )}`,
  );
  return typeof picked === "number" ? picked : null;
}

/** @param {Review} review @param {Actions} actions */
function personButton({ seat, steps: [{ lineup }] }, { pickPerson }) {
  return html`<button type="button" class="button review-seat ${seatClass(lineup, seat)}"
    data-action="pick-person" @click=${pickPerson}>
    <span class="unseen">${t("review.whose")} <bdi>${playerName(lineup, seat)}</bdi></span>
    ${avatar(lineup.players, seat)}${icon("chevron-down")}
  </button>`;
}

/** @param {Review} review @param {number} shown @param {Actions} actions */
function findingsBar(review, shown, { moveTo }) {
  const { status, total, pending } = review.judging;
  const isWorking = status === "working";
  const isCrowded = marks(review).length > MARKS_BESIDE_THE_TITLE;
  const summary = isWorking
    ? html`<label>${t("review.working")}<progress max=${total} value=${total - pending.length}></progress></label>`
    : html`<p class=${isCrowded ? "unseen" : ""}>${t(review.line ? "review.line.about" : `review.${status}`)}</p>`;
  return html`<div class="review-findings" data-judged=${isWorking ? "some" : "all"}>
    ${summary}
    ${marks(review).map(
      ({
        step,
        points,
      }) => html`<button type="button" data-finding=${step} aria-current=${step === shown} @click=${() => moveTo(step)}>
        <span>${stageName(review, step)}</span>
        <b aria-hidden="true">−${num(points)}</b><span class="unseen">${say("review.cost", { points })}</span>
      </button>`,
    )}
  </div>`;
}

/** @param {Review} review @param {number} shown @param {Actions} actions */
function timeline(review, shown, { moveTo, showOverview, showHoldings }) {
  const last = review.steps.length - 1;
  const stage = stageName(review, shown);
  /** @param {InputEvent} input */
  const onInput = ({ target }) => moveTo(/** @type {HTMLInputElement} */ (target).valueAsNumber);
  return html`<div class="review-timeline">
    ${button("overview", icon("grid-3x3"), html`<span>${stage}<small>${t("review.overview")}</small></span>`, showOverview)}
    <div>
      <input type="range" min="0" max=${last} .value=${String(shown)} aria-label=${t("review.timeline")}
        aria-valuetext=${stage} @input=${onInput} />
      ${marks(review).map(({ step }) => html`<i .style=${`--share: ${step / last}`}></i>`)}
    </div>
    ${button("who-holds-what", icon("eye"), html`<span>${t("review.known")}</span>`, showHoldings)}
  </div>`;
}

/** At either end it only looks disabled, so that the keyboard's focus stays on it.
 * @param {string} action @param {unknown} picture @param {boolean} isAtEnd @param {() => void} onClick */
function stepButton(action, picture, isAtEnd, onClick) {
  return html`<button type="button" class="button" data-action=${action} aria-label=${t(`review.${action}`)}
    aria-disabled=${isAtEnd} @click=${onClick}>${picture}</button>`;
}
