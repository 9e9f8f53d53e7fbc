// "Who holds what": what the reviewed seat could prove about the hidden hands at one step.
import { cardName, cardPicture } from "../cards/card.js";
import { suitDisc, suitName } from "../cards/suits.js";
import { num, say, t } from "../shell/i18n.js";
import { openDialog } from "../ui/dialog.js";
import { avatar, playerName, seatClass } from "../ui/players.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import {Held, HiddenHand, Holdings, Lack, Lineup, ReviewStep} from "../engine/protocol.js" */

/** @type {Record<Lack["why"], string>} */
const WHAT_IS_LACKED = {
  not_followed: "suit",
  not_trumped: "suit",
  elsewhere: "suit",
  not_beaten: "higher",
  no_belote: "card",
  run_ends: "card",
};

/** @param {ReviewStep} step */
export function showHoldings(step) {
  const { holdings, lineup, table } = step;
  const hasBots = lineup.players.some(({ bot }) => bot);
  return openDialog(t("review.known"), () => {
    if (!holdings) return html`<p>${t(`review.known.${table.trump ? "tooLate" : "tooSoon"}`)}</p>`;
    return html`<div class="review-known" tabindex="0" role="group" aria-label=${t("review.known")}>
      <p class="muted">${introduction(step)}</p>
      ${unseenCounts(holdings)} ${holdings.hands.map((hand) => handView(hand, lineup))}
      ${hasBots ? html`<p class="muted">${t("review.known.bots")}</p>` : nothing}
    </div>`;
  });
}

/** @param {ReviewStep} step */
function introduction({ lineup, viewer }) {
  if (lineup.alone === viewer) return t("review.known.about");
  return say("review.known.aboutNamed", { name: playerName(lineup, viewer) });
}

/** @param {Holdings} holdings */
function unseenCounts({ unseen }) {
  return html`<p class="review-unseen">${t("review.known.unseen")}
    ${unseen.map(
      ({ suit, count }) =>
        html`<b data-unseen=${suit}>${suitDisc(suit)}${count ? num(count) : t("review.known.none")}</b>`,
    )}
  </p>`;
}

/** @param {HiddenHand} hand @param {Lineup} lineup */
function handView({ seat, cardsLeft, holds, lacks }, lineup) {
  return html`<section class="panel ${seatClass(lineup, seat)}" data-hidden-hand=${seat}>
    <h3>${avatar(lineup.players, seat)}<bdi>${playerName(lineup, seat)}</bdi>
      <small>${t("review.known.cardsLeft", { count: cardsLeft })}</small></h3>
    ${holds.map(heldRow)} ${lacks.map(lackRow)}
    ${holds.length || lacks.length ? nothing : html`<p class="muted">${t("review.known.nothing")}</p>`}
  </section>`;
}

/** @param {Held} held */
function heldRow({ cards, why }) {
  return html`<p data-held=${why}>
    <span class="review-known-sign">${cards.map(({ card, trump }) => cardPicture({ card, trump }))}</span>
    <span><b>${t("review.known.holds", { count: cards.length })}</b>
      ${t(`review.known.held.${why}`, { count: cards.length })}</span>
  </p>`;
}

/** @param {Lack} lack */
function lackRow({ why, suit, card, trick }) {
  const names = { suit: suitName(suit), card: card && cardName(card), trick };
  return html`<p data-lacked=${why}>
    <span class="review-known-sign is-lacking" aria-hidden="true">${suitDisc(suit)}</span>
    <span><b>${t(`review.known.lacks.${WHAT_IS_LACKED[why]}`, names)}</b>
      ${t(`review.known.lacked.${why}`, names)}</span>
  </p>`;
}
