// Stands where the hand would be while the phone goes from one person to the next.
import { cardPicture } from "../cards/card.js";
import { say, t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { loadScreen } from "../shell/screen-loader.js";
import { toastError } from "../ui/errors.js";
import { playerName, seatClass } from "../ui/players.js";
import { html, nothing } from "../vendor/lit-html.js";
import { badges, face } from "./seats.js";

/** @import {Frame} from "../engine/protocol.js" */
/** @import {Controls} from "./types.js" */

/** The lift button is drawn on its person's seat, away from the cards and the bids. So a second tap
 * on a card cannot lift a cover, and a second tap on the button cannot play a card.
 * @param {Frame} frame @param {Controls} controls */
export function cover(frame, { liftButton, onContinue }) {
  const { lineup, viewer, phase } = frame;
  if (phase !== "cover") return html`<div class="cover"></div>`;
  const name = playerName(lineup, viewer);
  const { isReady, isAside } = liftButton;
  return html`<div class="cover-news">${missed(frame)}</div>
    <div class="cover ${seatClass(lineup, viewer)}">
      ${isAside ? nothing : faceButton(frame, name)}
      <div class="cover-words" data-cover tabindex="-1" role="group"
        aria-label=${t("table.turnOf", { name })}>
        <div class="cover-name">
          <b>${say("table.turnOf", { name })}</b> ${badges(frame, viewer)}
          <span class="cover-advice">${isReady ? [icon("arrow-up"), t("table.howToLift")] : t("table.letItRest")}</span>
        </div>
      </div>
    </div>
    <button type="button" class="button primary cover-lift ${isAside ? "is-aside" : ""}"
      data-action="continue" aria-disabled=${String(!isReady)} @click=${onContinue}>
      <i class="cover-wait"></i>${isReady ? icon("eye") : icon("hourglass")}<span>${say("table.lift", { name })}</span>
    </button>`;
}

/** It comes before what has the focus, so that Tab leads to the lift button.
 * @param {Frame} frame @param {string} name */
function faceButton(frame, name) {
  const { lineup, viewer: seat } = frame;
  /** @param {{currentTarget: HTMLElement}} click */
  const change = ({ currentTarget }) =>
    loadScreen("table", "friends/face-change.js", {})
      .then(({ open }) => open(currentTarget, { seat, face: lineup.players[seat].portrait }))
      .catch(toastError);
  return html`<button type="button" class="cover-face" data-action="change-face" aria-haspopup="dialog"
    aria-label=${t("table.changeFace", { name })} @click=${change}>${face(frame, seat)}${icon("pencil")}</button>`;
}

/** Everyone plays once a trick, so the last trick and the open one are all that a person missed.
 * @param {Frame} frame */
function missed({ table, lineup }) {
  const winning = table.lastTrick.find((play) => play.winning);
  if (winning) {
    const cards = table.lastTrick.map(({ card, trump }) => cardPicture({ card, trump }));
    const name = playerName(lineup, winning.seat);
    return html`<p>${say("table.lastTrickTo", { name })}</p><div>${cards}</div>`;
  }
  if (table.taker === null) return html`<p>${t("table.handOver")}</p>`;
  const name = playerName(lineup, table.taker);
  return html`<p>${say("table.gotTurned", { name })}</p><div>${cardPicture({ card: table.turned.card })}</div>`;
}
