// How far the game is from being playable, and from working offline.

/**
 * @typedef {"network" | "host" | "damaged" | "evicted" | "engine"} Cause
 * @typedef {{done: number, total: number, isRest?: boolean, isBots?: boolean}} Progress In bytes.
 *   The first bid does not wait for the rest, which begins with the bots' card play.
 * @typedef {object} Status
 * @property {Progress | null} download
 * @property {number} awaited How many things that the player has asked for are on their way.
 * @property {boolean} isKept Whether this page's release is the current one in the cache.
 * @property {"ready" | "no-bots" | "partial" | "incomplete" | "insecure" | "unsupported" | "unavailable" | null} offline
 * @property {"ready" | null} engine
 * @property {{cause: Cause, retry: () => void} | null} problem
 * @property {(() => void) | null} install Set while the app can be installed.
 */

/** False on a first visit, even after the service worker has taken the page over. */
export const WAS_SERVED = Boolean(navigator.serviceWorker?.controller);
// A shorter wait is not worth a notice.
const NOTICEABLE_MS = 700;

/** Something that stops the engine from starting, which the player is told about. */
export class Problem extends Error {
  /** @param {Cause} cause */
  constructor(cause) {
    super(cause);
    this.cause = cause;
  }
}

/** The connection dropped before one of the game's files arrived. */
export class NotDownloaded extends Error {}

/** @type {Status} */
const status = {
  download: null,
  awaited: 0,
  isKept: false,
  offline: null,
  engine: null,
  problem: null,
  install: null,
};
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

/** False until it is known that a first visit, or a repair, has brought in the whole game. */
export function isAllHere() {
  return status.isKept || status.offline === "ready";
}

/** For when the link has proved to be back. */
export function resumeIfStopped() {
  const { problem, offline } = status;
  if (problem && problem.cause !== "engine") problem.retry();
  else if (offline === "partial" || offline === "no-bots") dispatchEvent(new Event("belot:retry"));
}

/**
 * Waits for something that may be held up by the download, and says so if it is.
 * @template T
 * @param {Promise<T>} waitedFor
 */
export async function sayIfOnItsWay(waitedFor) {
  let said = 0;
  const timer = setTimeout(() => {
    said = Number(status.download !== null || !isAllHere());
    setStatus({ awaited: status.awaited + said });
  }, NOTICEABLE_MS);
  try {
    return await waitedFor;
  } finally {
    clearTimeout(timer);
    if (said) setStatus({ awaited: status.awaited - said });
  }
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
