// Tells a tap that was meant from one that landed on something new by accident.
import { wasDrumming } from "../shell/last-press.js";

const SETTLING_TIME = 250;
const DOUBLE_TAP_TIME = 450;
const DOUBLE_TAP_REACH = 24;
const CLICK_FOLLOWS_WITHIN = 700;
const HABIT_TIME = 900;
const DRUMMING_PAUSE = 900;
const SAME_SPOT_REACH = 48;

/** @param {{x: number, y: number}} one @param {{x: number, y: number}} other */
export function isNear(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y) < SAME_SPOT_REACH;
}

/** @param {KeyboardEvent} key */
export function pressesAButton({ key }) {
  return key === "Enter" || key === " ";
}

export class TapGuard {
  #changedAt = -Infinity;
  #press = { at: -Infinity, releasedAt: -Infinity, x: 0, y: 0, byFinger: false };
  #lastAccepted = this.#press;
  #movedAt = -Infinity;
  /** Recent taps that hurried the table, or went on from one that did. Two thumbs make two runs.
   * @type {{x: number, y: number, at: number}[]} */
  #beats = [];
  #isBeat = false;

  /** @param {PointerEvent} event @param {boolean} isWaiting the table is asking for nothing */
  notePress({ clientX: x, clientY: y, pointerType, timeStamp: at }, isWaiting) {
    const byFinger = pointerType !== "mouse";
    this.#beats = this.#beats.filter((beat) => at < beat.at + DRUMMING_PAUSE);
    this.#isBeat = byFinger && (isWaiting || this.#beats.some((beat) => isNear(beat, { x, y })));
    if (this.#isBeat) this.#beats.push({ x, y, at });
    this.#press = { at: performance.now(), releasedAt: Infinity, x, y, byFinger };
  }

  noteRelease() {
    this.#press.releasedAt = performance.now();
  }

  /** The controls have just changed, perhaps under a finger. */
  noteChange() {
    this.#changedAt = performance.now();
  }

  /** The player has just bid or played. */
  noteMove() {
    this.#movedAt = performance.now();
  }

  /** Most cards take two taps, so one that took a single tap often gets a second.
   * @param {PointerEvent | KeyboardEvent} input */
  repeatsMove(input) {
    const isSoon = input.timeStamp < this.#movedAt + HABIT_TIME;
    return isSoon && (input.type === "keydown" || isNear(this.#press, this.#lastAccepted));
  }

  /** For a button that stays put while the controls change round it. @param {MouseEvent} tap */
  allowsOnce(tap) {
    if (!this.#comesFromPress(tap)) return true;
    const [press, last] = [this.#press, this.#lastAccepted];
    this.#lastAccepted = press;
    return press.at - last.at >= DOUBLE_TAP_TIME || !isNear(press, last);
  }

  /** For a button that appears where taps hurry the table along. @param {MouseEvent} tap */
  allowsAfterAPause(tap) {
    return !wasDrumming(tap, this.#changedAt) && this.allows(tap);
  }

  /** The finger has not paused or moved since it was hurrying the table. @param {MouseEvent} tap */
  isDrumming(tap) {
    return this.#comesFromPress(tap) && this.#isBeat;
  }

  /** A finger that is drumming has had time to stop, and needs telling why nothing happens. */
  get hasLongSettled() {
    return this.#press.at > this.#changedAt + DRUMMING_PAUSE;
  }

  /** False for a mouse, a keyboard and a screen reader. @param {MouseEvent} tap */
  isFinger(tap) {
    return this.#comesFromPress(tap) && this.#press.byFinger;
  }

  /** One press is allowed once, as its release or as the click after it. @param {MouseEvent} tap */
  allows(tap) {
    if (!this.#comesFromPress(tap)) return true;
    const [press, last] = [this.#press, this.#lastAccepted];
    const changedSinceLast = last.at < this.#changedAt;
    const repeatsLast =
      press.at - last.at < DOUBLE_TAP_TIME &&
      Math.hypot(press.x - last.x, press.y - last.y) < DOUBLE_TAP_REACH;
    const isStray = press.byFinger
      ? press.at < this.#changedAt + SETTLING_TIME || (repeatsLast && changedSinceLast)
      : press.at < this.#changedAt || (tap.detail > 1 && changedSinceLast);
    if (isStray || press === last) return false;
    this.#lastAccepted = press;
    return true;
  }

  /** Keyboards and screen readers click with no press. @param {MouseEvent} tap */
  #comesFromPress(tap) {
    const followsPress = performance.now() - this.#press.releasedAt < CLICK_FOLLOWS_WITHIN;
    return tap.type !== "click" || (tap.detail > 0 && followsPress);
  }
}
