// The carpet of a review: all four hands face up round the trick.
import { cardFace, cardName } from "../cards/card.js";
import { suitDisc } from "../cards/suits.js";
import { num, say, t } from "../shell/i18n.js";
import { centre, sideOf } from "../table/carpet.js";
import { avatar, playerName, seatClass, teamClass, teamName, teamsInOrder } from "../ui/players.js";
import { html, nothing } from "../vendor/lit-html.js";
import { repeat } from "../vendor/repeat.js";

/** @import {Face} from "../cards/card.js" */
/** @import {ReviewStep} from "../engine/protocol.js" */

/** @param {ReviewStep} step @param {string | null} better the card to point out */
export function openTable(step, better) {
  /** @template {Face} F @param {F} face */
  const plain = (face) => ({ ...face, points: undefined });
  const table = { ...step.table, trick: step.table.trick.map(plain) };
  return html`<div class="open-table">
    <div class="rug ${better ? "has-mistake" : ""}">
      ${step.hands.map((cards, seat) => openSeat(step, seat, cards.map(plain), better))}
      ${facts(step)} ${centre({ ...step, table, event: step.won ?? step.event })}
    </div>
  </div>`;
}

/** @param {ReviewStep} step */
function facts({ table: { trump }, race, lineup }) {
  if (!trump || !race) return nothing;
  return html`<div class="open-facts">
    <p><span class="unseen">${t("table.trump")}</span>${suitDisc(trump)}</p>
    ${teamsInOrder(lineup).map(
      (team) => html`<p class=${teamClass(lineup, team)}><b>
        <span class="unseen">${say("table.dealPoints", { team: teamName(lineup, team) })}</span>
        ${lineup.alone === null ? nothing : html`<small aria-hidden="true">${teamName(lineup, team)}</small>`}${num(race.points[team])}
      </b></p>`,
    )}
  </div>`;
}

/** @param {ReviewStep} step @param {number} seat @param {Face[]} cards @param {string | null} better */
function openSeat({ lineup, table, viewer }, seat, cards, better) {
  const name = playerName(lineup, seat);
  const { passes, calls } = table.seats[seat];
  const names = cards.map(({ card }) => cardName(card)).join(t("common.comma"));
  return html`<div class="open-seat ${sideOf(seat, viewer)} ${seatClass(lineup, seat)}" data-seat=${seat}>
    <div class="open-plate">
      <span class="seat-star">${avatar(lineup.players, seat)}</span>
      <bdi class="seat-name">${name}</bdi>
      ${table.taker === seat ? html`<span class="badge taker">${t("table.taker")}</span>` : nothing}
      ${calls && table.taker !== seat ? html`<span class="badge call">${t("table.call.1")}</span>` : nothing}
      ${passes ? html`<span class="badge pass">${t(`table.passes.${passes}`)}</span>` : nothing}
    </div>
    <div class="open-hand" role="img" aria-label=${t("review.holds", { name, cards: names || t("review.noCards") })}>
      ${repeat(
        cards,
        ({ card }) => card,
        (face) => html`<span class=${face.card === better ? "is-better" : ""}>
          <span data-motion=${face.card}>${cardFace(face)}</span>
        </span>`,
      )}
    </div>
  </div>`;
}
