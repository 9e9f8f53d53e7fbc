// The visible hand: its cards as buttons, dragging one up, and moving along it by keyboard.
import { cardFace, cardName } from "../cards/card.js";
import { t } from "../shell/i18n.js";
import { html, nothing } from "../vendor/lit-html.js";
import { repeat } from "../vendor/repeat.js";
import { aided } from "./carpet.js";

/** @import {Frame, Hand, HeldCard} from "../engine/protocol.js" */
/** @import {Controls} from "./types.js" */

const DRAG_STARTS_AT = 10;
const THROW_HEIGHT = 48;
/** Degrees between one card and the next. */
const SPREAD = 0.7;

/** @param {Frame} frame @param {Hand} hand @param {Controls} controls */
export function handView({ table, lineup }, hand, { lifted, onTap, onThrow }) {
  /** @param {HeldCard} card @param {number} place */
  const button = (card, place) => html`<button type="button" data-card=${card.card}
    class="${card.playable ? "is-playable" : ""} ${card.refusal ? "is-dim" : ""} ${card.card === lifted ? "is-lifted" : ""}"
    aria-disabled=${String(!card.playable)} aria-pressed=${card.card === lifted ? "true" : nothing}
    aria-label=${label(card, table.trump !== null)}
    @click=${(/** @type {MouseEvent} */ click) => onTap(card, click)}
    @pointerdown=${(/** @type {PointerEvent} */ press) =>
      (card.playable || card.refusal) &&
      drag(
        press,
        card.playable ? THROW_HEIGHT : -Infinity,
        (release) => onTap(card, release),
        (release) => onThrow(card, release),
      )}
    ><span data-motion=${card.card} data-place=${place} .style=${`rotate: ${(place - (hand.cards.length - 1) / 2) * SPREAD}deg`}
    >${cardFace(aided(card, lineup))}</span></button>`;
  return html`<div class="hand" data-hand tabindex="-1" role="group" aria-label=${t("table.hand")} @keydown=${moveFocus}>
    ${repeat(hand.cards, (card) => card.card, button)}
  </div>`;
}

/** @param {HeldCard} card @param {boolean} hasTrump */
function label({ card, trump, belote, declared }, hasTrump) {
  const parts = [
    cardName(card),
    hasTrump && trump && t("table.trump"),
    belote && t("table.belote"),
    declared && t(`table.declared.${declared}`),
  ];
  return parts.filter(Boolean).join(t("common.comma"));
}

/** @param {PointerEvent} press @param {number} height a drag that ends this far up is a throw
 * @param {(release: PointerEvent) => void} onTap @param {(release: PointerEvent) => boolean} onThrow */
function drag(press, height, onTap, onThrow) {
  const button = /** @type {HTMLElement} */ (press.currentTarget);
  const { style } = /** @type {HTMLElement} */ (button.firstElementChild);
  if (!press.isPrimary || press.button !== 0) return;
  const gesture = new AbortController();
  const { signal } = gesture;
  let hasMoved = false;
  button.setPointerCapture(press.pointerId);

  /** @param {PointerEvent} move */
  function follow(move) {
    const [x, y] = [move.clientX - press.clientX, move.clientY - press.clientY];
    hasMoved ||= Math.hypot(x, y) > DRAG_STARTS_AT;
    if (hasMoved) style.setProperty("transform", `translate(${x}px, ${Math.min(y, 0)}px)`);
  }

  /** @param {PointerEvent} release */
  function drop(release) {
    gesture.abort();
    const isThrown =
      release.type === "pointerup" && hasMoved && press.clientY - release.clientY > height;
    if (!(isThrown && onThrow(release))) style.removeProperty("transform");
    if (hasMoved) button.dataset.draggedAt = String(release.timeStamp);
    else if (release.type === "pointerup" && release.pointerType === "touch") {
      // A touch's click would come a frame later, and its mouse events would hold up the redraw.
      button.addEventListener("touchend", (end) => end.cancelable && end.preventDefault(), {
        once: true,
      });
      onTap(release);
    }
  }

  button.addEventListener("pointermove", follow, { signal });
  button.addEventListener("pointerup", drop, { signal });
  button.addEventListener("pointercancel", drop, { signal });
}

/** A mouse ends a drag with a click, which must not play a card that was put back.
 * @param {MouseEvent} click */
export function endsADrag(click) {
  const { draggedAt } = /** @type {HTMLElement} */ (click.currentTarget).dataset;
  return click.timeStamp - Number(draggedAt) < 50;
}

/** Lifts a card at once, ahead of the next drawing of the table.
 * @param {HTMLElement} root @param {string} card */
export function startRising(root, card) {
  root.querySelector(`[data-card="${card}"]`)?.toggleAttribute("data-rising", true);
}

/** Undoes what a drag or `startRising` did, now that the hand has been drawn. @param {HTMLElement} root */
export function settleHand(root) {
  const cards = /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll("[data-card] > *"));
  for (const { style } of cards) style.removeProperty("transform");
  for (const card of root.querySelectorAll("[data-rising]")) card.removeAttribute("data-rising");
}

/** @param {KeyboardEvent} key */
function moveFocus(key) {
  const button = /** @type {HTMLElement} */ (key.target);
  const cards = [.../** @type {HTMLElement} */ (key.currentTarget).querySelectorAll("button")];
  const place = cards.indexOf(/** @type {HTMLButtonElement} */ (button));
  const wanted = { ArrowLeft: place - 1, ArrowRight: place + 1, Home: 0, End: -1 }[key.key];
  if (wanted === undefined) return;
  key.preventDefault();
  const entersTheHand = place < 0 && key.key.startsWith("Arrow");
  const firstLegal = cards.find((card) => card.matches(".is-playable"));
  (entersTheHand ? (firstLegal ?? cards[0]) : cards.at(wanted % cards.length))?.focus();
}
