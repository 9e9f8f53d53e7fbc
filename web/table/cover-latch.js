// Keeps one person's run of taps or keys from lifting the next person's cover.
// A quick run is stopped by time: the phone must have been left alone, as it is when handed over.
// A slow one is stopped by place: the lift button is never where the run is.
import { lastPress } from "../shell/last-press.js";
import { isNear, pressesAButton } from "./tap-guard.js";

const REST = 1000;
/** A press this soon after the cover appeared was not aimed at it. */
const TIME_TO_NOTICE = 500;
const CLEARANCE = 24;

export class CoverLatch {
  /** The lift button has left the carpet, because somebody was tapping there. */
  isAside = false;
  // Whatever opened the table was a tap or a key too.
  #disturbedAt = performance.now();
  #shownAt = -Infinity;
  /** The press or key that is down found the lift button ready. */
  #isLifting = false;
  /** The tap that lifted the cover, for as long as it is being repeated.
   * @type {{x: number, y: number, at: number} | null} */
  #liftingTap = null;
  #echoedAt = -Infinity;
  #timer = 0;

  /** @param {HTMLElement} root @param {() => void} redraw @param {AbortSignal} signal */
  constructor(root, redraw, signal) {
    this.root = root;
    this.redraw = redraw;
    const options = { capture: true, signal };
    document.addEventListener("pointerdown", this.#onPress, options);
    document.addEventListener("pointerup", this.#onUp, options);
    document.addEventListener(
      "keydown",
      (key) => pressesAButton(key) && this.#onDown(key),
      options,
    );
    document.addEventListener("keyup", (key) => pressesAButton(key) && this.#onUp(key), options);
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  get isReady() {
    return performance.now() >= this.#readyAt;
  }

  /** A cover has just been drawn. */
  close() {
    this.#shownAt = performance.now();
    this.#isLifting = false;
    this.#liftingTap = null;
    this.isAside = false;
    this.redraw();
    this.#avoid(lastPress);
    this.#refresh();
  }

  /** Whether this click on the lift button lifts the cover. @param {MouseEvent} click */
  opensTo(click) {
    if (click.timeStamp < this.#disturbedAt + REST) return false;
    if (click.detail > 0 && lastPress) this.#liftingTap = { ...lastPress, at: click.timeStamp };
    return true;
  }

  /** True for the lifting tap made again, now on what the cover hid. @param {MouseEvent} tap */
  isEcho(tap) {
    const isFromAPress = tap.type !== "click" || tap.detail > 0;
    return isFromAPress && tap.timeStamp < this.#echoedAt + REST;
  }

  get #readyAt() {
    return Math.max(this.#disturbedAt + REST, this.#shownAt + TIME_TO_NOTICE);
  }

  get #button() {
    return this.root.querySelector(".cover-lift");
  }

  /** @param {PointerEvent} press */
  #onPress = (press) => {
    const tap = { x: press.clientX, y: press.clientY, at: press.timeStamp };
    const lifting = this.#liftingTap;
    this.#liftingTap = lifting && tap.at < lifting.at + REST && isNear(tap, lifting) ? tap : null;
    this.#echoedAt = this.#liftingTap?.at ?? -Infinity;
    const isOnASheet = document.querySelector("dialog[open]") !== null;
    if (isOnASheet || tap.at < this.#shownAt + TIME_TO_NOTICE) this.#avoid(tap);
    this.#onDown(press);
  };

  /** An event's own time is used, because a busy phone delivers a run late. @param {Event} input */
  #onDown(input) {
    const isOnTheButton = this.#button?.contains(/** @type {Node} */ (input.target)) ?? false;
    this.#isLifting = isOnTheButton && input.timeStamp >= this.#readyAt;
    this.#onUp(input);
  }

  /** @param {Event} input */
  #onUp = (input) => {
    if (this.#isLifting) return;
    this.#disturbedAt = input.timeStamp;
    this.#refresh();
  };

  /** Moves the lift button to its other place if it is at `spot`.
   * @param {{x: number, y: number} | null} spot */
  #avoid(spot) {
    const box = this.#button?.getBoundingClientRect();
    if (!box || !spot) return;
    const across = Math.max(box.left - spot.x, spot.x - box.right);
    const down = Math.max(box.top - spot.y, spot.y - box.bottom);
    if (Math.max(across, down) < CLEARANCE) this.isAside = !this.isAside;
  }

  #refresh = () => {
    clearTimeout(this.#timer);
    if (!this.#button) return;
    const wait = this.#readyAt - performance.now();
    this.redraw();
    if (wait > 0) this.#timer = setTimeout(this.#refresh, wait);
  };
}
