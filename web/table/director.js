// Owns every timer at the table: it saves, then shows the frames, then asks for the next move.
import { ask } from "../engine/ask.js";
import { SPEEDS, settings } from "../shell/settings.js";

/** @import {Frame} from "../engine/protocol.js" */
/** @import {Mode, Request} from "./types.js" */

/** Milliseconds that an event stays, at normal speed. @type {Record<string, number>} */
const DWELL = { dealt: 650, took: 700, won: 1100, swept: 0 };
const BEFORE_THE_TABLE_TURNS = 450;
const BEFORE_THE_SHEET = 450;
const BOT_THINKS = 600;
const WHILE_UNATTENDED = 200;
const WITHOUT_A_FRAME = 100;

export class Director {
  /** Counts requests, so that the reply to a stale one is dropped. */
  #ticket = 0;
  /** @type {(() => void) | null} */
  #endPause = null;
  /** @type {Request | null} */
  #unanswered = null;

  /** @param {Mode} mode
   * @param {(frame: Frame) => void} show @param {(error: unknown) => void} fail */
  constructor(mode, show, fail) {
    this.mode = mode;
    this.show = show;
    this.fail = fail;
    this.record = mode.record;
  }

  get isAsking() {
    return this.#unanswered !== null;
  }

  /** Waiting for a bot does not count: the player may overtake that. */
  get isAnsweringThePlayer() {
    return this.isAsking && this.#unanswered?.type !== "step";
  }

  /** Resolves to the reply's data, or to null if the request failed or was overtaken.
   * @param {Request} request */
  async send(request, pause = 0) {
    const ticket = ++this.#ticket;
    this.#unanswered = request;
    this.skip();
    try {
      // A bot works out its move during its pause, so a slow phone does not wait for both.
      const asked = ask(this.mode.rewrite?.(request) ?? request, this.record);
      // A tapped card is seen to move before the heavier work of drawing the reply.
      const ready =
        request.type === "act" ? painted() : pause && this.#attendedPause(pause, ticket);
      const [reply] = await Promise.all([asked, ready]);
      if (ticket !== this.#ticket) return null;
      this.#unanswered = null;
      if (reply.record && reply.record !== this.record && !this.mode.keep(reply.record))
        return null;
      this.record = reply.record;
      this.#play(reply.frames, ticket).catch(this.fail);
      return reply.data;
    } catch (error) {
      if (ticket === this.#ticket && !this.mode.onRefusal?.(error)) this.fail(error);
      return null;
    }
  }

  retry() {
    this.send(this.#unanswered === this.mode.opening ? this.mode.opening : { type: "look" });
  }

  /** Ends the current wait early. */
  skip() {
    this.#endPause?.();
  }

  stop() {
    this.#ticket++;
    this.skip();
  }

  /** @param {Frame[]} frames @param {number} ticket */
  async #play(frames, ticket) {
    for (const [place, frame] of frames.entries()) {
      this.show(frame);
      const dwell = dwellBetween(frame, frames[place + 1]);
      if (dwell) await this.#pause(dwell);
      if (ticket !== this.#ticket) return;
    }
    const last = frames.at(-1);
    if (last && this.record) this.mode.onRest?.(this.record, last);
    if (last?.phase === "step") this.send({ type: "step" }, BOT_THINKS);
  }

  /** Nothing is played while a sheet covers the table or the app is in the background.
   * @param {number} length @param {number} ticket */
  async #attendedPause(length, ticket) {
    await this.#pause(length);
    while (ticket === this.#ticket && (document.hidden || document.querySelector("dialog[open]"))) {
      await this.#pause(WHILE_UNATTENDED);
    }
  }

  /** @param {number} length @returns {Promise<void>} */
  #pause(length) {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, length * SPEEDS[settings.speed]);
      this.#endPause = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}

/** Resolves once the next frame has been drawn, or soon if none is coming. */
export function painted() {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, WITHOUT_A_FRAME);
  });
}

/** @param {Frame} frame @param {Frame | undefined} following */
function dwellBetween(frame, following) {
  if (!following) return 0;
  const dwell = DWELL[frame.event.type] ?? 0;
  if (following.phase === "sheet") return Math.max(dwell, BEFORE_THE_SHEET);
  return following.viewer === frame.viewer ? dwell : Math.max(dwell, BEFORE_THE_TABLE_TURNS);
}
