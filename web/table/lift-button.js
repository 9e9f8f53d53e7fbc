// Keeps one person's run of taps or keys from lifting the next person's cover.
// A quick run is stopped by the latch. A slow one is stopped by place: the button is never where it is.
import { hasDialog } from "../shell/router.js";
import { prefersStillness } from "../shell/settings.js";
import { Latch, presses, pressesAButton } from "../shell/taps.js";

const CLEARANCE = 24;

export class LiftButton {
  /** It has left the carpet, because somebody was tapping there. */
  isAside = false;
  latch = new Latch(presses);
  #timer = 0;
  /** The button fills as the wait runs out. @type {Animation | undefined} */
  #filling;

  /** @param {HTMLElement} root @param {() => void} redraw @param {AbortSignal} signal */
  constructor(root, redraw, signal) {
    this.root = root;
    this.redraw = redraw;
    for (const type of ["pointerdown", "pointerup", "keydown", "keyup"]) {
      document.addEventListener(type, this.#onInput, { capture: true, signal });
    }
    root.addEventListener("click", this.#onClick, { capture: true, signal });
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  get isReady() {
    return performance.now() >= this.latch.readyAt;
  }

  /** A cover has just been drawn. */
  reset() {
    this.latch.close();
    this.isAside = false;
    this.redraw();
    this.#avoidLastPress();
    this.#refresh();
  }

  get #element() {
    return this.root.querySelector(".cover-lift");
  }

  /** @param {Event} input */
  #onInput = (input) => {
    const { latch } = this;
    if (input instanceof KeyboardEvent && !pressesAButton(input)) return;
    const isForSomethingElse = hasDialog() || latch.isBlind(input);
    if (input.type === "pointerdown" && isForSomethingElse) this.#avoidLastPress();
    const place = this.#element?.contains(/** @type {Node} */ (input.target)) ? "button" : "table";
    if (input.type.endsWith("up")) latch.noteUp(input);
    else latch.noteDown(input, hasDialog() ? "dialog" : place);
    this.#refresh();
  };

  /** A tap on the cover itself is answered by the button that was wanted. @param {MouseEvent} click */
  #onClick = (click) => {
    const target = /** @type {Element} */ (click.target);
    if (!target.closest(".cover")) return;
    if (target.closest("button") && this.latch.isMeant(click)) return;
    click.stopPropagation();
    if (this.isReady && !prefersStillness()) this.#element?.animate({ scale: [1, 1.1, 1] }, 350);
  };

  /** Moves to its other place if that press was near it. */
  #avoidLastPress() {
    const [box, spot] = [this.#element?.getBoundingClientRect(), presses.last];
    if (!box || !spot) return;
    const across = Math.max(box.left - spot.x, spot.x - box.right);
    const down = Math.max(box.top - spot.y, spot.y - box.bottom);
    if (Math.max(across, down) < CLEARANCE) this.isAside = !this.isAside;
  }

  #refresh = () => {
    clearTimeout(this.#timer);
    if (!this.#element) return;
    const wait = this.latch.readyAt - performance.now();
    this.redraw();
    if (wait <= 0) return;
    this.#timer = setTimeout(this.#refresh, wait);
    this.#filling?.cancel();
    this.#filling = this.root
      .querySelector(".cover-wait")
      ?.animate(
        { transform: [`scaleX(${this.latch.progress})`, "scaleX(1)"] },
        { duration: wait, easing: prefersStillness() ? "steps(4)" : "linear" },
      );
  };
}
