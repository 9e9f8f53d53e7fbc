// Tells a tap that was meant from one that landed on something new by accident.

const SETTLING_TIME = 250;
const DOUBLE_TAP_TIME = 450;
const DOUBLE_TAP_REACH = 24;

export class TapGuard {
  #changedAt = -Infinity;
  #press = { at: -Infinity, x: 0, y: 0, byFinger: false };
  #lastAccepted = this.#press;

  /** @param {PointerEvent} event */
  notePress({ clientX: x, clientY: y, pointerType }) {
    this.#press = { at: performance.now(), x, y, byFinger: pointerType !== "mouse" };
  }

  /** The controls have just changed, perhaps under a finger. */
  noteChange() {
    this.#changedAt = performance.now();
  }

  /** False for a mouse, a keyboard and a screen reader. @param {MouseEvent} click */
  isFinger(click) {
    return click.detail > 0 && this.#press.byFinger;
  }

  /** @param {MouseEvent} click */
  allows(click) {
    const [press, last] = [this.#press, this.#lastAccepted];
    if (click.detail === 0 && click.type === "click") return true;
    const changedSinceLast = last.at < this.#changedAt;
    const repeatsLast =
      press.at - last.at < DOUBLE_TAP_TIME &&
      Math.hypot(press.x - last.x, press.y - last.y) < DOUBLE_TAP_REACH;
    const isStray = press.byFinger
      ? press.at < this.#changedAt + SETTLING_TIME || (repeatsLast && changedSinceLast)
      : press.at < this.#changedAt || (click.detail > 1 && changedSinceLast);
    if (!isStray) this.#lastAccepted = press;
    return !isStray;
  }
}
