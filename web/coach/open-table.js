// The carpet of a review: all four hands face up round the trick.
import { cardFace, cardName } from "../cards/card.js";
import { suitDisc } from "../cards/suits.js";
import { num, say, t } from "../shell/i18n.js";
import { centre, sideOf } from "../table/carpet.js";
import { avatar, playerName, seatClass, teamClass, teamName, teamsInOrder } from "../ui/players.js";
import { html, nothing } from "../vendor/lit-html.js";
import { repeat } from "../vendor/repeat.js";

/** @import {Face} from "../cards/card.js" */
/** @import {Finding, ReviewStep} from "../engine/protocol.js" */

/** @param {ReviewStep} step @param {Finding} [finding] its values go on the choices */
export function openTable(step, finding) {
  /** @template {Face} F @param {F} face */
  const plain = (face) => ({ ...face, points: undefined });
  const table = { ...step.table, trick: step.table.trick.map(plain) };
  const isCard = finding && table.trump;
  const chooser = isCard ? sideOf(step.table.trick.slice(-1)[0].seat, step.viewer) : nothing;
  return html`<div class="open-table">
    <div class="rug ${finding?.isMistake ? "has-mistake" : ""}" data-chooser=${chooser}
      .style=${isCard ? `--cost: "${costText(finding.points)}"` : ""}>
      ${step.hands.map((cards, seat) => openSeat(step, seat, cards.map(plain), finding))}
      ${facts(step)} ${finding && !isCard ? bidValues(finding) : nothing}
      ${centre({ ...step, table, event: step.won ?? step.event }, { namesTheRound: !finding })}
    </div>
  </div>`;
}

/** @param {number} points */
function costText(points) {
  return points ? `−${num(points)}` : "✓";
}

/** @param {Finding} finding */
function bidValues({ costs, made }) {
  return html`<div class="open-bids" aria-hidden="true">
    ${costs.map(
      ({
        action,
        points,
      }) => html`<p class=${action === made ? "is-made" : ""} data-choice=${action}>
        ${action === "pass" ? t("common.choice.pass") : suitDisc(action)}
        <b class="value">${costText(points)}</b>
      </p>`,
    )}
  </div>`;
}

/** @param {Face} face @param {Finding} [finding] */
function heldCard(face, finding) {
  const cost = finding?.costs.find(({ action }) => action === face.card);
  const isBetter = finding?.isMistake && finding.advice.action === face.card;
  const label = cost ? costText(cost.points) : "";
  return html`<span class=${isBetter ? "is-better" : ""} .style=${`--letters: ${label.length}`}>
    <span data-motion=${face.card}>${cardFace(face)}</span>
    ${cost ? html`<b class="value" data-choice=${face.card}>${label}</b>` : nothing}
  </span>`;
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
        ${race.bonuses[team] && lineup.rules.includes("declarations") ? html`<span class="unseen">${t("table.bonus")}</span><span class="open-bonus"><span dir="ltr">+${num(race.bonuses[team])}</span></span>` : nothing}
      </b></p>`,
    )}
  </div>`;
}

/** @param {ReviewStep} step @param {number} seat @param {Face[]} cards @param {Finding} [finding] */
function openSeat({ lineup, table, viewer }, seat, cards, finding) {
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
        (face) => heldCard(face, finding),
      )}
    </div>
  </div>`;
}
