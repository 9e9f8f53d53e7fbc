// Where the screen was last pressed. It outlasts a change of screen, as a run of taps does.

const RUN_PAUSE_MS = 1000;
const RUN_REACH = 40;

/** @type {{x: number, y: number, at: number, runBeganAt: number, byFinger: boolean} | null} */
export let lastPress = null;

export function watchPresses() {
  addEventListener("pointerdown", notePress, { capture: true });
}

/** For a button that destroys something: was the finger already drumming there when it appeared?
 * @param {MouseEvent} click @param {number} appearedAt */
export function wasDrumming(click, appearedAt) {
  return click.detail > 0 && Boolean(lastPress?.byFinger && lastPress.runBeganAt < appearedAt);
}

/** @param {PointerEvent} press */
function notePress({ timeStamp: at, clientX: x, clientY: y, pointerType }) {
  const last = lastPress;
  const goesOn =
    last && at < last.at + RUN_PAUSE_MS && Math.hypot(x - last.x, y - last.y) < RUN_REACH;
  const runBeganAt = goesOn ? last.runBeganAt : at;
  lastPress = { x, y, at, runBeganAt, byFinger: pointerType !== "mouse" };
}
