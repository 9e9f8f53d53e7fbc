// A table's link to a room. Frames come when they come, and a score sheet stays until it is closed.
import { ask } from "../engine/ask.js";
import { timeBeforeStep } from "../table/director.js";

/** @import {Frame} from "../engine/protocol.js" */
/** @import {Source, Request} from "../table/types.js" */

// Enough for the bids that can come before one's own.
const MOST_HELD = 8;

export class TableFeed {
  /** The last frame that a table was given, or would be. @type {Frame | null} */
  frame = null;
  /** The match's finished deals, or null for a phone that only watches. @type {string | null} */
  record = null;
  /** How long the newest frames take to watch. */
  pause = 0;
  /** Whether this phone's person has yet to close a score sheet. */
  isReading = false;
  /** Draws the frame on show again, since the room round it has changed. */
  redraw = () => {};

  /** What has happened behind the score sheet. @type {{frames: Frame[], record: string | null}[]} */
  #held = [];
  /** @type {((frames: Frame[]) => void) | null} */
  #push = null;
  /** Answers the request that waits for the match to move on. @type {(() => void) | null} */
  #moved = null;
  #move;
  #onReading;

  /** @param {(action: string) => void} move @param {(isReading: boolean) => void} onReading */
  constructor(move, onReading) {
    this.#move = move;
    this.#onReading = onReading;
  }

  /** @type {Source} */
  link = {
    opening: { type: "look" },
    record: () => this.record,
    send: (request) => this.#answer(/** @type {Request} */ (request)),
    listen: (push, signal, redraw) => {
      this.#push = push;
      this.#moved = null;
      this.redraw = redraw;
      this.#noteReading();
      signal.addEventListener("abort", () => {
        this.#push = null;
        this.#release();
      });
    },
  };

  /** @param {Frame[]} frames @param {string | null} record */
  take(frames, record) {
    if (!frames.length) return;
    this.pause = timeBeforeStep(frames);
    this.#held = [...this.#held, { frames, record }].slice(-MOST_HELD);
    if (!this.isReading) this.#release();
  }

  /** The host is in no match. The last one's final sheet may still be read. */
  clear() {
    this.#held = [];
    if (!(this.isReading && this.frame?.sheet?.final)) this.finish();
  }

  /** The last sheet has been seen, so there is no table to come back to until the next match. */
  finish() {
    this.frame = null;
    this.#noteReading();
  }

  #release() {
    for (const { frames, record } of this.#held.splice(0)) {
      this.frame = frames[frames.length - 1];
      this.record = record;
      this.#push?.(frames);
    }
    this.#moved?.();
    this.#moved = null;
    this.#noteReading();
  }

  #noteReading() {
    const isReading = Boolean(this.#push && this.frame?.sheet && this.record && !this.#moved);
    if (isReading === this.isReading) return;
    this.isReading = isReading;
    this.#onReading(isReading);
  }

  /** A move's frames are pushed like any others, so that they keep their order. The host makes the steps.
   * @param {Request} request @returns {Promise<{frames: Frame[], data: any}>} */
  async #answer(request) {
    if (request.type === "look") return { frames: this.frame ? [this.frame] : [], data: null };
    if (request.type === "scores") {
      return this.record ? ask(request, this.record) : { frames: [], data: [] };
    }
    if (request.type === "act" && this.frame?.phase === "person") await this.#made(request.action);
    if (request.type === "next_deal" && this.record) {
      // A change of name or seat sends the same sheet again, which is no answer to this tap.
      const deals = this.frame?.sheet?.deals.length;
      this.#held = this.#held.filter(({ frames }) => frames.at(-1)?.sheet?.deals.length !== deals);
      if (this.#held.length) this.#release();
      else await this.#made(request.type);
    }
    return { frames: [], data: null };
  }

  /** @param {string} action @returns {Promise<void>} */
  #made(action) {
    this.#move(action);
    return new Promise((resolve) => {
      this.#moved = resolve;
      this.#noteReading();
    });
  }
}
