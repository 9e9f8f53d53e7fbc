// Finds the motion by comparing where each card was with where it is now, so the state never
// waits for an animation. Only transform and opacity are animated.
import { prefersStillness, SPEEDS, settings } from "../shell/settings.js";

/** @import {Frame} from "../engine/protocol.js" */

const FLIGHT = 160;
// The eye need not find the player's own card, and a dragged one is halfway there.
const OWN_FLIGHT = { tapped: 140, dragged: 120 };
const SWEEP = 300;
const DEALING_FLIGHT = 260;
const DEALING_STAGGER = 20;
const EASING = "cubic-bezier(0.2, 0.7, 0.3, 1)";
const IN_PLACE = { transform: "none" };
const LANDED = { ...IN_PLACE, opacity: 1 };
const CARDS = "[data-motion]";
const FACES = '[data-motion]:not([data-motion^="back"])';

/** A card that was sent to the table before the engine had answered.
 * @type {{card: string, element: HTMLElement, box: DOMRect, flight: Animation, length: number} | null} */
let sent = null;

/** Flies a card of the hand to the awaited place, where it waits for the table to be drawn.
 * @param {HTMLElement} root @param {string} card */
export function sendAhead(root, card) {
  /** @type {HTMLElement | null} */
  const element = root.querySelector(`[data-card="${card}"] > [data-motion]`);
  const place = boxOf(root, ".is-awaited");
  if (!element || !place) return;
  // It goes on from where a drag left it, and turns about the middle of the whole card.
  const [box, dragged] = [uprightBox(element), element.style.transform || "none"];
  Object.assign(element.style, { transform: "", transformOrigin: `50% ${box.height / 2}px` });
  const path = {
    transform: [dragged, shift(uprightBox(element), place, place.width / box.width)],
    rotate: [element.style.rotate, "0deg"],
  };
  const length = dragged === "none" ? OWN_FLIGHT.tapped : OWN_FLIGHT.dragged;
  const flight = element.animate(path, {
    ...timing(prefersStillness() ? 0 : length),
    fill: "both",
  });
  // Left to the browser, its clock would wait for the first frame, however late that is.
  if (!prefersStillness()) flight.startTime = performance.now();
  sent = { card, element, box, flight, length };
}

/** If the card that was sent ahead is still in the hand, it was not played, and returns. */
export function callBack() {
  if (!sent) return;
  const { element, flight } = sent;
  sent = null;
  if (!element.isConnected) return;
  const { transform } = getComputedStyle(element);
  flight.cancel();
  element.style.transformOrigin = "";
  if (!prefersStillness()) animate(element, [{ transform }, IN_PLACE], FLIGHT);
}

/** Runs `draw`, and moves the cards from their old places to their new ones.
 * @param {HTMLElement} root @param {Frame["event"]} event @param {() => void} draw */
export function drawWithMotion(root, event, draw) {
  if (prefersStillness() || movesNothing(event)) draw();
  else drawAndMove(root, event, draw);
  callBack();
}

/** @param {Frame["event"]} event */
export function movesNothing({ type }) {
  return type === "turn" || type === "won";
}

/** @param {HTMLElement} root @param {Frame["event"]} event @param {() => void} draw */
function drawAndMove(root, event, draw) {
  // Backs move only as they are dealt, and measuring them would hold up every card played.
  const movers = event.type === "played" || event.type === "swept" ? FACES : CARDS;
  const before = event.type === "dealt" ? new Map() : measure(root, movers);
  draw();
  const seat = "seat" in event ? boxOf(root, `[data-seat="${event.seat}"] .seat-star`) : null;
  const pile = event.type === "swept" ? boxOf(root, ".has-last-trick [data-pile]") : null;
  const origin = event.type === "played" ? seat : boxOf(root, ".trick");
  const after = measure(root, movers);

  const arrivals = [...after].filter(([key]) => !before.has(key)).map(([, card]) => card);
  arrivals.sort((one, other) => dealingTurn(one.element) - dealingTurn(other.element));
  for (const [order, { element, box }] of arrivals.entries()) {
    if (!origin) break;
    const isDealt = event.type !== "played";
    const start = { transform: shift(box, origin, isDealt ? 0.6 : 0.4, -25), opacity: 0 };
    const length = isDealt ? DEALING_FLIGHT : FLIGHT;
    animate(element, [start, { opacity: 1, offset: 0.3 }, LANDED], length, order * DEALING_STAGGER);
  }
  for (const [key, was] of before) {
    const now = after.get(key);
    if (now && sent && sent.card === key) {
      // The table's own card takes over in mid-air.
      const start = { transform: shift(now.box, sent.box, sent.box.width / now.box.width) };
      if (now.element !== sent.element)
        animate(now.element, [start, IN_PLACE], sent.length).startTime = sent.flight.startTime;
    } else if (now && Math.hypot(now.box.x - was.box.x, now.box.y - was.box.y) > 1) {
      const scale = was.box.width / now.box.width;
      if (!isBack(key))
        animate(now.element, [{ transform: shift(now.box, was.box, scale) }, IN_PLACE], FLIGHT);
    } else if (!now && seat && was.element.matches(".turned, [data-played]")) {
      // Only cards that lay face up are swept: a hand that is being covered just goes.
      sweep(root, was.element, was.box, pile ?? seat);
    }
  }
}

/** Sends a card that has left the table to a seat or a pile. Its element is already out of the page.
 * @param {HTMLElement} root @param {HTMLElement} element @param {DOMRect} from @param {DOMRect} to */
function sweep(root, element, from, to) {
  const ghost = document.createElement("div");
  ghost.className = "ghost";
  ghost.append(...[...element.querySelectorAll(".card")].map((card) => card.cloneNode(true)));
  ghost.style.setProperty("--card-width", `${from.width}px`);
  ghost.style.setProperty("translate", `${from.x}px ${from.y}px`);
  root.append(ghost);
  const end = { transform: shift(from, to, 0.35), opacity: 0 };
  const flight = animate(ghost, [LANDED, { opacity: 1, offset: 0.75 }, end], SWEEP);
  flight.onfinish = () => ghost.remove();
}

/** @param {HTMLElement} element @param {Keyframe[]} keyframes @param {number} length */
function animate(element, keyframes, length, delay = 0) {
  return element.animate(keyframes, { ...timing(length, delay), fill: "backwards" });
}

/** @param {number} length */
function timing(length, delay = 0) {
  const pace = SPEEDS[settings.speed];
  return { duration: length * pace, delay: delay * pace, easing: EASING };
}

/** The transform that takes a box to the middle of another.
 * @param {DOMRect} box @param {DOMRect} to @param {number} scale */
function shift(box, to, scale, turn = 0) {
  const x = to.x + to.width / 2 - (box.x + box.width / 2);
  const y = to.y + to.height / 2 - (box.y + box.height / 2);
  return `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${scale})`;
}

/** Where each card is, by its `data-motion`. @param {HTMLElement} root @param {string} selector */
function measure(root, selector) {
  const cards = [.../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(selector))];
  return new Map(
    cards.map((element) => [
      element.dataset.motion ?? "",
      { element, box: element.getBoundingClientRect() },
    ]),
  );
}

/** @param {HTMLElement} root @param {string} selector */
function boxOf(root, selector) {
  return root.querySelector(selector)?.getBoundingClientRect() ?? null;
}

/** A card of the hand is tilted, and taller than its holder. @param {HTMLElement} holder */
function uprightBox(holder) {
  const card = /** @type {HTMLElement} */ (holder.querySelector(".card"));
  const { x, y, width, height } = card.getBoundingClientRect();
  const [across, down] = [card.offsetWidth, card.offsetHeight];
  return new DOMRect(x + (width - across) / 2, y + (height - down) / 2, across, down);
}

/** @param {string} key */
function isBack(key) {
  return key.startsWith("back");
}

/** Cards go round three at a time and then two; the turned card comes last.
 * @param {HTMLElement} element */
function dealingTurn(element) {
  return Math.floor(Number(element.dataset.place ?? Infinity) / 3);
}
