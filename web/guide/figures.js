// The guide's pictures: real cards on a piece of carpet, and small score sheets.
import { cardFace, cardName, cardPicture } from "../cards/card.js";
import { num, t } from "../shell/i18n.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import {Face, TrickCard} from "../engine/protocol.js" */
/** @import {BiddingExample, DutyExample, ScoreExample, TrickExample} from "./facts.js" */

/** A suit from its strongest card to its weakest, with each card's points. @param {Face[]} faces */
export function orderFigure(faces) {
  return html`<div class="guide-figure guide-card-order">
    <p aria-hidden="true"><span>${t("guide.strongest")}</span><span>${t("guide.weakest")}</span></p>
    <ol class="guide-spread">
      ${faces.map(
        ({ card, trump, points }) => html`<li data-card=${card}>${cardPicture({ card, trump })}
          <b>${num(points)}<span class="unseen"> ${t("guide.points")}</span></b></li>`,
      )}
    </ol>
  </div>`;
}

/** Cards side by side. @param {Face[]} faces */
export function spread(faces) {
  return html`<div class="guide-spread">${faces.map(cardPicture)}</div>`;
}

/** @param {BiddingExample} bidding */
export function biddingFigure({ hand, turned }) {
  return html`<div class="guide-figure">
    ${labelled(cardPicture(turned), t("guide.turned"))} ${labelled(spread(hand), t("guide.yourHand"))}
  </div>`;
}

/** @param {TrickExample} trick */
export function trickFigure({ plays, points }) {
  /** @param {TrickCard} play @param {number} turn */
  const label = (play, turn) => {
    if (play.winning) return t("guide.wins", { points });
    return turn === 0 ? t("guide.led") : "";
  };
  return html`<div class="guide-figure is-trick">${plays.map((play, turn) => played(play, label(play, turn)))}</div>`;
}

/** A trick so far, and a hand in which the legal cards are raised. @param {DutyExample} duty */
export function dutyFigure({ plays, hand }) {
  const cards = hand.map((face) => {
    const state = face.playable ? "allowed" : "refused";
    return html`<span class="card-picture ${face.playable ? "is-allowed" : "is-refused"}" role="img" data-card=${face.card}
      aria-label=${t(`guide.${state}`, { card: cardName(face.card) })}>${cardFace(face)}</span>`;
  });
  return html`<div class="guide-figure is-duty">
    <div class="guide-plays">${plays.map((play) => played(play, t(`guide.${play.by}`)))}</div>
    ${labelled(html`<div class="guide-spread">${cards}</div>`, t("guide.yourHand"))}
  </div>`;
}

/** The takers are team 0. @param {ScoreExample} scored */
export function sheetFigure({ earned, points, adjustments, scores }) {
  /** @param {ScoreExample["earned"][number]} line */
  const row = ([code, ...amounts], sign = "") => html`<tr data-row=${code}>
    <th scope="row">${t(`sheet.row.${code}`)}</th>
    ${amounts.map((amount) => html`<td>${amount < 0 ? "−" : amount > 0 ? sign : ""}${num(Math.abs(amount))}</td>`)}
  </tr>`;
  return html`<table class="guide-worked-sheet">
    <thead><tr>
      <th scope="col">${t("guide.example")}</th>
      <th scope="col" class="ours">${t("guide.takers")}</th>
      <th scope="col" class="theirs">${t("guide.defenders")}</th>
    </tr></thead>
    <tbody>
      ${earned.map((line) => row(line))}
      ${adjustments.length ? row(["points", points[0], points[1]]) : nothing}
      ${adjustments.map((line) => row(line, "+"))} ${row(["score", scores[0], scores[1]])}
    </tbody>
  </table>`;
}

/** @param {TrickCard} play @param {string} label */
function played(play, label) {
  return labelled(cardPicture(play), label, play.winning ? "is-best" : "");
}

/** @param {unknown} picture @param {string} label */
function labelled(picture, label, kind = "") {
  return html`<div class="guide-labelled ${kind}"><span>${label}</span>${picture}</div>`;
}
