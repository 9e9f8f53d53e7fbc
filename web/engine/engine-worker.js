// One Web Worker, and every way of noticing that it has died.

import { Problem } from "../offline/status.js";

/** @import { LateWeights, Report, Start } from "./worker-messages.js" */

export class EngineWorker {
  alive = true;
  /** Whether its Python came out of a snapshot. */
  restored = false;
  #worker = spawn();
  /** @type {{resolve: (answer: string) => void, reject: (error: Error) => void} | undefined} */
  #waiting;

  constructor() {
    this.#worker.onmessage = (event) => this.#receive(event.data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#bury(event.message ?? "its script did not load");
    };
  }

  /**
   * Rejects with a Problem if the worker dies or hangs, and with an Error if the engine has a bug.
   * @param {string | Start | LateWeights} message
   * @param {number} patience In milliseconds.
   * @returns {Promise<string>}
   */
  send(message, patience) {
    const watchdog = setTimeout(() => this.#bury("it did not answer in time"), patience);
    return new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject };
      const handedOver = typeof message === "object" && message.file ? [message.file.bytes] : [];
      this.#worker.postMessage(message, handedOver);
    }).finally(() => clearTimeout(watchdog));
  }

  stop() {
    this.alive = false;
    this.#worker.terminate();
    this.#waiting?.reject(new Problem("engine"));
  }

  /** @param {Report} report */
  #receive(report) {
    if ("restored" in report) this.restored = Boolean(report.restored);
    if ("answer" in report) this.#waiting?.resolve(report.answer);
    else if ("bug" in report) this.#waiting?.reject(new Error(report.bug));
    else if ("fatal" in report) this.#bury(report.fatal);
    // A killed worker sends no event, but the browser frees the lock that it held.
    else navigator.locks.request(report.lifeline, () => this.#bury("it was killed"));
  }

  /** @param {string} reason */
  #bury(reason) {
    if (!this.alive) return;
    console.warn(`The engine's worker stopped: ${reason}`);
    this.stop();
  }
}

function spawn() {
  try {
    return new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  } catch {
    throw new Problem("engine");
  }
}
