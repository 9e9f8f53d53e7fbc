// The rest of a double tap must not press whatever its first half brought under the finger.

const DOUBLE_TAP_MS = 450;
const DOUBLE_TAP_REACH = 40;

let changedAt = -Infinity;
let press = { at: -Infinity, x: 0, y: 0, byFinger: false };
let lastTap = press;

/** A screen or a sheet is coming or going. */
export function noteSurfaceChange() {
  changedAt = performance.now();
}

export function ignoreDoubleTaps() {
  addEventListener("pointerdown", notePress, { capture: true });
  addEventListener("click", screenClick, { capture: true });
}

/** @param {PointerEvent} event */
function notePress({ timeStamp: at, clientX: x, clientY: y, pointerType }) {
  press = { at, x, y, byFinger: pointerType !== "mouse" };
}

/** @param {MouseEvent} click */
function screenClick(click) {
  // Keyboards and screen readers click with no press of their own.
  if (!click.isTrusted || click.detail === 0 || press === lastTap) return;
  // A mouse counts its clicks. Phones often do not.
  const isRepeat = press.byFinger
    ? press.at - changedAt < DOUBLE_TAP_MS &&
      Math.hypot(press.x - lastTap.x, press.y - lastTap.y) < DOUBLE_TAP_REACH
    : click.detail > 1;
  if (!isRepeat || changedAt < lastTap.at) {
    lastTap = press;
    return;
  }
  click.preventDefault();
  click.stopImmediatePropagation();
  // However long the drumming lasts, it answers no question.
  if (document.querySelector("dialog[open]")) noteSurfaceChange();
  press = lastTap;
}
