// Tells a tap that was meant from one that landed on something new by accident.
// It reads no DOM, and takes an event's own time, because a busy phone delivers presses late.

/** Presses closer than this, in pixels, are on the same spot. */
const REACH = 48;
/** Nobody aims at a control this soon after it appears. */
const SETTLING_MS = 250;
const DOUBLE_TAP_MS = 450;
const CLICK_FOLLOWS_MS = 700;
/** A finger that is hurrying the table comes down again within this. */
const HABIT_MS = 900;
/** A pause this long ends any run of presses. */
const REST_MS = 1000;
/** Even a slow run has noticed a cover by then. */
const SLOW_RUN_MS = 4000;

/**
 * @typedef {object} Press
 * @property {number} x
 * @property {number} y
 * @property {number} at
 * @property {number} releasedAt
 * @property {MouseEvent} [click] A press makes one, so a later click has no press behind it.
 * @property {boolean} byFinger
 * @property {number} runBeganAt A run is presses on one spot with no rest between them.
 * @property {boolean} isHurrying It hurried the table along, or goes on from a press that did.
 */

/** @param {Press} press @param {Press | null} earlier @param {number} within */
function repeats(press, earlier, within) {
  if (!earlier || press.at >= earlier.at + within) return false;
  return Math.hypot(press.x - earlier.x, press.y - earlier.y) < REACH;
}

/** @param {KeyboardEvent} key */
export function pressesAButton({ key }) {
  return key === "Enter" || key === " ";
}

/** The record of presses. It outlasts a change of screen, as a run does. */
export class Presses {
  /** @type {Press | null} */
  last = null;
  /** Two thumbs make two runs, so the last press is not enough. @type {Press[]} */
  #recent = [];

  constructor(now = () => performance.now()) {
    this.now = now;
  }

  /** @param {PointerEvent} event */
  note({ clientX: x, clientY: y, timeStamp: at, pointerType }) {
    const byFinger = pointerType !== "mouse";
    const press = { x, y, at, releasedAt: Infinity, byFinger, runBeganAt: at, isHurrying: false };
    this.#recent = this.#recent.filter((earlier) => at < earlier.at + REST_MS);
    for (const earlier of this.#recent.filter((other) => repeats(press, other, REST_MS))) {
      press.runBeganAt = Math.min(press.runBeganAt, earlier.runBeganAt);
      press.isHurrying ||= byFinger && earlier.isHurrying && repeats(press, earlier, HABIT_MS);
    }
    this.#recent.push(press);
    this.last = press;
  }

  noteRelease() {
    if (this.last) this.last.releasedAt = this.now();
  }

  /** @param {MouseEvent} click */
  noteClick(click) {
    if (this.last && click.detail > 0) this.last.click ??= click;
  }

  /** The last press came while the table was asking for nothing. */
  noteHurry() {
    if (this.last) this.last.isHurrying = this.last.byFinger;
  }

  /** The press that made this click or release. Keyboards and screen readers click with none.
   * @param {MouseEvent} tap */
  behind(tap) {
    const isFresh = this.last && this.now() < this.last.releasedAt + CLICK_FOLLOWS_MS;
    const isItsOwn = (this.last?.click ?? tap) === tap;
    return tap.type !== "click" || (tap.detail > 0 && isFresh && isItsOwn) ? this.last : null;
  }

  /** Whether a finger was already tapping here at that time. @param {MouseEvent} tap @param {number} time */
  wasDrumming(tap, time) {
    return tap.detail > 0 && Boolean(this.last?.byFinger && this.last.runBeganAt < time);
  }
}

/** Judges the taps on something whose controls can change under a finger. */
export class TapGuard {
  changedAt = -Infinity;
  /** @type {Press | null} */
  #accepted = null;
  #movedAt = -Infinity;

  /** @param {Presses} presses */
  constructor(presses) {
    this.presses = presses;
  }

  noteChange() {
    this.changedAt = this.presses.now();
  }

  /** The player has just bid or played. */
  noteMove() {
    this.#movedAt = this.presses.now();
  }

  /** For a screen or a dialog: refuses the rest of the double tap that opened it, however late it opened.
   * @param {MouseEvent} click */
  allowsOnScreen(click) {
    const press = click.detail > 0 ? this.presses.last : null;
    // A label passes its click on to its field.
    if (!press || press === this.#accepted) return true;
    if (this.#endsDoubleTap(click, press, this.changedAt)) return false;
    this.#accepted = press;
    return true;
  }

  /** For a card or a bid. One press is allowed once, as its release or as the click after it.
   * @param {MouseEvent} tap */
  allows(tap) {
    const press = this.presses.behind(tap);
    if (!press) return true;
    const isEarly = press.at < this.changedAt + (press.byFinger ? SETTLING_MS : 0);
    if (isEarly || press === this.#accepted || this.#endsDoubleTap(tap, press)) return false;
    this.#accepted = press;
    return true;
  }

  /** For a button that stays put while the controls change round it. @param {MouseEvent} tap */
  allowsOnce(tap) {
    const [press, earlier] = [this.presses.behind(tap), this.#accepted];
    this.#accepted = press ?? earlier;
    return !press || !repeats(press, earlier, DOUBLE_TAP_MS);
  }

  /** Most cards take two taps, so one that took a single tap often gets a second.
   * @param {PointerEvent | KeyboardEvent} input */
  repeatsMove({ type, timeStamp }) {
    const { last } = this.presses;
    const isSame = type === "keydown" || (last && repeats(last, this.#accepted, Infinity));
    return Boolean(isSame) && timeStamp < this.#movedAt + HABIT_MS;
  }

  /** A hurrying finger has had time to stop, and needs telling why nothing happens. @param {Press} press */
  isLongAfterChange(press) {
    return press.at > this.changedAt + HABIT_MS;
  }

  /** @param {MouseEvent} tap @param {Press} press @param {number} [since] by default, its first half */
  #endsDoubleTap(tap, press, since) {
    const first = this.#accepted;
    if (first && this.changedAt < first.at) return false;
    // A mouse counts its clicks. Phones often do not.
    if (!press.byFinger) return tap.detail > 1;
    return repeats(press, first && { ...first, at: since ?? first.at }, DOUBLE_TAP_MS);
  }
}

/** Lets a cover be lifted only after a second with no stray press, as when the phone is handed over.
 * A press that is aimed at the lift button is not stray, so impatience costs its owner nothing. */
export class Latch {
  #touchedAt;
  #disturbedAt;
  #noticedAt = -Infinity;
  /** The press or key that is down starts the wait again. */
  #isStray = true;
  /** The press that lifted the cover, or its latest repeat. @type {Press | null} */
  #echo = null;
  /** The last press that cannot have been meant for the cover. @type {Press | null} */
  #blind = null;

  /** @param {Presses} presses */
  constructor(presses) {
    this.presses = presses;
    // Whatever opened the table was a tap or a key too.
    this.#touchedAt = presses.now();
    this.#disturbedAt = this.#touchedAt;
  }

  get readyAt() {
    return Math.max(this.#disturbedAt + REST_MS, this.#noticedAt);
  }

  /** How much of the wait has passed, from 0 to 1. */
  get progress() {
    return Math.min(1, 1 - (this.readyAt - this.presses.now()) / REST_MS);
  }

  /** A cover has just been drawn. */
  close() {
    this.#noticedAt = this.presses.now() + 2 * SETTLING_MS;
    this.#disturbedAt = this.#touchedAt;
    this.#isStray = true;
    this.#echo = null;
    this.#blind = this.presses.last;
  }

  /** Whether this, or the run that it goes on with, began too soon to be aimed at the cover.
   * @param {Event} input */
  isBlind({ type, timeStamp }) {
    const press = type === "pointerdown" ? this.presses.last : null;
    return (press?.runBeganAt ?? timeStamp) < this.#noticedAt;
  }

  /** Once the wait is over, only a press on something that hides the cover brings it back.
   * @param {Event} input a press or a key @param {"button" | "table" | "dialog"} target */
  noteDown(input, target) {
    const { last } = this.presses;
    if (input.type === "pointerdown" && last) {
      this.#echo = repeats(last, this.#echo, REST_MS) ? last : null;
      if (this.isBlind(input)) this.#blind = last;
    }
    const isEarly = input.timeStamp < this.readyAt;
    this.#isStray = target === "dialog" || this.isBlind(input) || (isEarly && target === "table");
    this.noteUp(input);
  }

  /** @param {Event} input */
  noteUp(input) {
    this.#touchedAt = input.timeStamp;
    if (this.#isStray) this.#disturbedAt = input.timeStamp;
  }

  /** Whether this click on the lift button lifts the cover. @param {MouseEvent} click */
  opensTo(click) {
    if (click.timeStamp < this.readyAt) return false;
    const { last } = this.presses;
    if (click.detail > 0 && last) this.#echo = { ...last, at: click.timeStamp };
    return true;
  }

  /** For a control that lies where the cards were, and so under the last person's finger.
   * @param {MouseEvent} click */
  isMeant(click) {
    const press = this.presses.behind(click);
    if (!press) return true;
    const mayBeARun = press.at < this.#noticedAt + SLOW_RUN_MS;
    return !this.#isStray && !(mayBeARun && repeats(press, this.#blind, Infinity));
  }

  /** True for the lifting tap made again, now on what the cover hid. @param {MouseEvent} tap */
  isEcho(tap) {
    const press = this.presses.behind(tap);
    return press !== null && press === this.#echo && tap.timeStamp < press.at + REST_MS;
  }
}

export const presses = new Presses();
/** Its `noteChange` is for whenever a screen or a dialog comes or goes. */
export const screenGuard = new TapGuard(presses);

/** Keeps the record, and stops the clicks that `screenGuard` refuses. @param {() => boolean} hasDialog */
export function watchTaps(hasDialog) {
  addEventListener("pointerdown", (press) => presses.note(press), true);
  addEventListener("pointerup", () => presses.noteRelease(), true);
  addEventListener("pointercancel", () => presses.noteRelease(), true);
  // On a touch screen, focus rings are only for those who use a keyboard.
  const showFocus = () => document.documentElement.toggleAttribute("data-keyboard", true);
  addEventListener("keydown", showFocus, { capture: true, once: true });
  /** @param {MouseEvent} click */
  function judge(click) {
    presses.noteClick(click);
    if (!click.isTrusted || screenGuard.allowsOnScreen(click)) return;
    click.preventDefault();
    click.stopImmediatePropagation();
    // However long the drumming lasts, it answers no question.
    if (hasDialog()) screenGuard.noteChange();
  }
  addEventListener("click", judge, true);
}
