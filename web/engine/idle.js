// Finds the moments in which the worker can do work that nobody is waiting for.
import { lastAsked } from "./ask.js";

// A press is likely to become a request.
const AFTER_A_PRESS_MS = 300;
const SAFETY = 1.5;

/** The present stretch in which the screen asks for nothing. */
let spell = { endsAt: Infinity };
let pressedAt = -Infinity;
/** How long one piece of idle work takes on this phone. */
let usualMs = 100;
let wake = () => {};

for (const type of ["pointerdown", "keydown"]) {
  addEventListener(type, () => (pressedAt = performance.now()), { capture: true });
}
document.addEventListener("visibilitychange", () => wake());

/** Says that the screen will ask for nothing for so long. Returns a way to end that early.
 * @param {number} ms */
export function idleFor(ms) {
  const begun = { endsAt: performance.now() + ms };
  spell = begun;
  wake();
  return () => {
    begun.endsAt = 0;
  };
}

/** Does `work` once the app is in sight and the worker has time for it. For one caller at a time.
 * @template Result @param {() => Promise<Result>} work */
export async function whenIdle(work) {
  while (!(await hasTime())) {
    await new Promise((resolve) => {
      wake = () => resolve(null);
    });
  }
  const began = performance.now();
  const result = await work();
  usualMs += (Math.min(performance.now() - began, 3 * usualMs) - usualMs) / 4;
  return result;
}

async function hasTime() {
  const untilCalm = () => pressedAt + AFTER_A_PRESS_MS - performance.now();
  for (let last; last !== lastAsked() || untilCalm() > 0; ) {
    last = lastAsked();
    await last;
    // Whoever was answered asks again before any timer fires.
    await new Promise((resolve) => setTimeout(resolve, untilCalm()));
  }
  return !document.hidden && performance.now() + SAFETY * usualMs < spell.endsAt;
}
