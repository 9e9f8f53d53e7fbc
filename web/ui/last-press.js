/** Where the screen was last pressed. It outlasts a change of screen, as a run of taps does.
 * @type {{x: number, y: number} | null} */
export let lastPress = null;

addEventListener(
  "pointerdown",
  ({ clientX: x, clientY: y }) => {
    lastPress = { x, y };
  },
  { capture: true },
);
