// How far the game is from being playable, and from working offline.

/**
 * @typedef {"network" | "host" | "damaged" | "evicted" | "engine"} Cause
 * @typedef {object} Status
 * @property {{done: number, total: number} | null} download In bytes.
 * @property {"ready" | "incomplete" | "insecure" | "unsupported" | "unavailable" | null} offline
 * @property {"ready" | null} engine
 * @property {{cause: Cause, retry: () => void} | null} problem
 * @property {(() => void) | null} install Set while the app can be installed.
 */

/** Something that stops the engine from starting, which the player is told about. */
export class Problem extends Error {
  /** @param {Cause} cause */
  constructor(cause) {
    super(cause);
    this.cause = cause;
  }
}

/** @type {Status} */
const status = { download: null, offline: null, engine: null, problem: null, install: null };
/** @type {Set<(status: Status) => void>} */
const watchers = new Set();

/** @param {Partial<Status>} change */
export function setStatus(change) {
  Object.assign(status, change);
  for (const name of /** @type {const} */ (["engine", "offline"])) {
    if (status[name]) document.documentElement.dataset[name] = status[name];
    else delete document.documentElement.dataset[name];
  }
  for (const watcher of watchers) watcher(status);
}

export function currentProblem() {
  return status.problem;
}

/**
 * Calls `watcher` now and after each change, until the returned function is called.
 * @param {(status: Status) => void} watcher
 */
export function watchStatus(watcher) {
  watchers.add(watcher);
  watcher(status);
  return () => void watchers.delete(watcher);
}

/**
 * Show a problem, and wait until the player retries or the network comes back.
 * @param {Cause} cause
 * @returns {Promise<void>}
 */
export function untilRetry(cause) {
  return new Promise((resolve) => {
    const retry = () => {
      removeEventListener("online", retry);
      setStatus({ problem: null });
      resolve();
      dispatchEvent(new Event("belot:retry"));
    };
    addEventListener("online", retry);
    setStatus({ problem: { cause, retry } });
  });
}
