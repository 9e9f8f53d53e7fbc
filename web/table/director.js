// Owns every timer at the table: it shows frames at a pace to follow, then asks for the next move.
import { chance } from "../engine/chance.js";
import { idleFor } from "../engine/idle.js";
import { hasDialog } from "../shell/router.js";
import { SPEEDS, settings } from "../shell/settings.js";
import { movesNothing } from "./motion.js";

/** @import {Request} from "../engine/ask.js" */
/** @import {Frame, Requests} from "../engine/protocol.js" */
/** @import {Source} from "./types.js" */
/**
 * @typedef {object} Listeners
 * @property {(frame: Frame, isFleeting: boolean) => void} show `isFleeting`: the next follows at
 *   once and moves nothing, so only that need be drawn
 * @property {(frame: Frame) => void} rest no frame is left to show after this one
 * @property {(error: unknown) => void} fail
 */

/** Milliseconds that an event stays, at normal speed. @type {Record<string, number>} */
const DWELL = { dealt: 650, took: 700, won: 1100, swept: 0 };
/** The same, for an event with a highlight, such as a ruff. @type {Record<string, number>} */
const MOMENT_DWELL = { played: 700, swept: 1800 };
const DECLARATIONS_SHOWN = { first: 3000, eachCard: 150 };
const BEFORE_THE_TABLE_TURNS = 450;
const BEFORE_THE_SHEET = 450;
const EVERYONE_PASSED = 2000;
const BEFORE_DEALING = 1; // Any pause also waits for a dialog to close.
const BOT_THINKS = 600;
const PACE_OF_A_CLAIM = 0.3;
const WHILE_UNATTENDED = 200;
const WITHOUT_A_PAINT = 100;

export class Director {
  /** Counts requests, so that the reply to a stale one is dropped. */
  #ticket = 0;
  /** @type {(() => void) | null} */
  #endPause = null;
  /** @type {{type: keyof Requests} | null} */
  #unanswered = null;
  /** The frame on show, until its time is up, and those that wait for it. @type {Frame[]} */
  #queue = [];
  /** The rest of the deal is playing itself. */
  #isClaimed = false;
  #send;
  #table;

  /** @param {Source["send"]} send @param {Listeners} table */
  constructor(send, table) {
    this.#send = send;
    this.#table = table;
  }

  get isAsking() {
    return this.#unanswered !== null;
  }

  /** Waiting for a bot does not count: the player may overtake that. */
  get isAnsweringThePlayer() {
    return this.isAsking && this.#unanswered?.type !== "step";
  }

  /** Resolves to the reply's data, or to null if the request failed or was overtaken.
   * @template {keyof Requests} Type @param {Request<Type>} request
   * @returns {Promise<Requests[Type]["data"] | null>} */
  async send(request, pause = 0) {
    this.stop();
    idleFor(0);
    const ticket = this.#ticket;
    this.#unanswered = request;
    try {
      // A bot works out its move during its pause, so a slow phone does not wait for both.
      const asked = this.#send(request);
      // A tapped card is seen to move before the heavier work of drawing the reply.
      const ready =
        request.type === "act" ? painted() : pause && this.#attendedPause(pause, ticket);
      const [answer] = await Promise.all([asked, ready]);
      if (ticket !== this.#ticket) return null;
      const isAccepted = (await answer.accept?.()) ?? true;
      if (ticket !== this.#ticket) return null;
      if (!isAccepted) return this.send(request);
      this.#unanswered = null;
      this.push(answer.frames);
      return answer.data;
    } catch (error) {
      if (ticket !== this.#ticket) return null;
      this.stop();
      this.#table.fail(error);
      return null;
    }
  }

  /** Shows `frames` after any that are waiting, whether or not they were asked for.
   * @param {Frame[]} frames */
  push(frames) {
    if (!frames.length) return;
    // The game has moved on without the step that was asked for.
    if (this.#unanswered?.type === "step") this.stop();
    const isIdle = this.#queue.length === 0;
    this.#queue.push(...frames);
    if (isIdle) this.#play(this.#queue).catch(this.#table.fail);
  }

  /** Ends the current wait early. */
  skip() {
    this.#endPause?.();
  }

  /** Drops the request and the frames that are waiting. */
  stop() {
    this.#ticket++;
    this.#unanswered = null;
    this.#queue = [];
    this.skip();
  }

  /** @param {Frame[]} queue */
  async #play(queue) {
    idleFor(0);
    let last = queue[0];
    for (; queue.length; queue.shift()) {
      last = queue[0];
      this.#isClaimed = last.isClaimed && !showsDeclarations(last);
      const dwell = dwellBetween(last, queue[1]);
      this.#table.show(last, !dwell && queue.length > 1 && movesNothing(queue[1].event));
      if (dwell) await this.#pause(dwell * this.#pace);
      if (queue !== this.#queue) return;
    }
    if (last.phase === "sheet") idleFor(Infinity);
    this.#table.rest(last);
    if (queue !== this.#queue) return;
    if (last.phase === "step") this.send({ type: "step" }, BOT_THINKS);
    if (last.phase === "redeal") this.send({ type: "next_deal", ...chance() }, BEFORE_DEALING);
  }

  /** Nothing is played while a dialog covers the table or the app is in the background.
   * @param {number} length @param {number} ticket */
  async #attendedPause(length, ticket) {
    await this.#pause(length * this.#pace);
    while (ticket === this.#ticket && (document.hidden || hasDialog())) {
      await this.#pause(WHILE_UNATTENDED);
    }
  }

  get #pace() {
    return pace() * (this.#isClaimed ? PACE_OF_A_CLAIM : 1);
  }

  /** @param {number} length @returns {Promise<void>} */
  #pause(length) {
    return new Promise((resolve) => {
      const endIdling = idleFor(length);
      const end = () => {
        clearTimeout(timer);
        endIdling();
        resolve();
      };
      const timer = setTimeout(end, length);
      this.#endPause = end;
    });
  }
}

/** What every pause is multiplied by. A test may set `belotPace` before the page loads. */
function pace() {
  return SPEEDS[settings.speed] * (Reflect.get(globalThis, "belotPace") ?? 1);
}

/** Milliseconds from the first of these frames to a bot's move after them. @param {Frame[]} frames */
export function timeBeforeStep(frames) {
  const dwells = frames.map((frame, place) => dwellBetween(frame, frames[place + 1]));
  return dwells.reduce((sum, dwell) => sum + dwell, BOT_THINKS) * pace();
}

/** Resolves once the browser has painted, or soon if it is not going to. */
export function painted() {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, WITHOUT_A_PAINT);
  });
}

/** @param {Frame} frame */
function showsDeclarations({ event }) {
  return event.type === "swept" && event.shows;
}

/** @param {Frame} frame @param {Frame | undefined} following */
function dwellBetween(frame, following) {
  if (frame.phase === "redeal") return EVERYONE_PASSED;
  if (!following) return 0;
  if (showsDeclarations(frame)) {
    const cards = frame.table.declarations.flatMap((declaration) => declaration.cards);
    return DECLARATIONS_SHOWN.first + DECLARATIONS_SHOWN.eachCard * cards.length;
  }
  const isMoment = frame.highlight && following.phase !== "sheet";
  const dwell = (isMoment ? MOMENT_DWELL : DWELL)[frame.event.type] ?? 0;
  if (following.phase === "sheet") return Math.max(dwell, BEFORE_THE_SHEET);
  return following.viewer === frame.viewer ? dwell : Math.max(dwell, BEFORE_THE_TABLE_TURNS);
}
