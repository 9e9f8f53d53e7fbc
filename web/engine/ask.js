// The page's one way to the engine. A request carries all that it needs, so it can simply be
// sent again to a new worker when the old one dies.

import { Problem, sayIfOnItsWay, setStatus, untilRetry, WAS_SERVED } from "../offline/status.js";
import { RELEASE_ID } from "../storage/release-id.js";
import { EngineWorker } from "./engine-worker.js";
import { commit, isInArchive, readArchive, readItems } from "./store.js";

/** @import {Answer, Needs, RefusalCause, Refused, Requests} from "./protocol.js" */
/** @import {Stored} from "./store.js" */
/**
 * @template {keyof Requests} Type
 * @typedef {{type: Type} & Requests[Type]["request"]} Request
 */
/** @typedef {{[Type in keyof Requests]: Request<Type>}[keyof Requests]} AnyRequest */
/**
 * @template {keyof Requests} Type
 * @typedef {Omit<Answer, "data"> & {data: Requests[Type]["data"]}} Reply
 */

const PING = JSON.stringify({ record: null, request: { type: "ping" } });
// How long a start or a request may take. Each failure adds as much again, for very slow phones.
const PATIENCE_MS = 20_000;
const TRIES_BEFORE_ASKING = 2;

/** The engine's "no", with a code that the page turns into words. */
class Refusal extends Error {
  /** @param {RefusalCause} error */
  constructor({ code, details }) {
    super(code);
    this.code = code;
    this.details = details;
  }
}

/** @type {EngineWorker | undefined} */
let worker;
/** @type {Promise<unknown>} Requests go one at a time, so each is timed by itself. */
let queue = Promise.resolve();
// The snapshot may be to blame for a failure, so the next start does without it and makes another.
let hasFailed = false;
/** What each type of request last read, outside the archive. It will most likely read that again.
 * @type {Map<string, string[]>} */
const lastRead = new Map();

/**
 * Asks, and stores what the request changed.
 * @template {keyof Requests} Type
 * @param {Request<Type>} request
 * @param {string | null} record
 * @returns {Promise<Reply<Type>>}
 */
export async function ask(request, record = null) {
  for (;;) {
    const { reply, accept } = await propose(request, record, { isWanted: true });
    if (await accept()) return reply;
  }
}

/**
 * As `ask`, but nothing is stored until `accept`. That gives false if the reply is out of date.
 * @template {keyof Requests} Type
 * @param {Request<Type>} request
 * @param {string | null} record
 * @param {{isWanted?: boolean}} [options] `isWanted` stores it before the next request reads.
 */
export async function propose(request, record, { isWanted = false } = {}) {
  /** @type {Stored} */
  let archived = {};
  let hasArchive = true;
  const items = new Set(lastRead.get(request.type));

  // The archive is read outside the queue, so that a slow one holds up no move.
  async function askOnce() {
    for (;;) {
      const stored = { ...archived, ...readItems(items) };
      const reply = await deliver(JSON.stringify({ record, request, stored, hasArchive }));
      const needs = "needs" in reply ? reply.needs : [];
      for (const key of needs) if (!isInArchive(key)) items.add(key);
      const committed = isWanted && "changes" in reply ? commit(reply.changes, stored) : null;
      if (!needs.length || needs.some(isInArchive)) return { reply, stored, committed };
    }
  }

  for (;;) {
    const answered = queue.then(askOnce);
    queue = answered.catch(() => {});
    const { reply, stored, committed } = await answered;
    if ("error" in reply) throw new Refusal(reply.error);
    if ("changes" in reply) {
      const read = reply.changes.read.filter((key) => !isInArchive(key));
      lastRead.set(request.type, read);
      const accept = () => committed ?? commit(reply.changes, stored);
      return { reply: /** @type {Reply<Type>} */ (reply), accept };
    }
    try {
      archived = { ...archived, ...(await readArchive(reply.needs.filter(isInArchive))) };
    } catch {
      hasArchive = false;
    }
  }
}

/** Settles once every request so far has been answered. */
export function lastAsked() {
  return queue;
}

/** @param {string} message @returns {Promise<Answer | Needs | Refused>} */
async function deliver(message) {
  for (let failures = 0; ; ) {
    const patience = PATIENCE_MS * (failures + 1);
    try {
      if (!worker?.alive) worker = await start(patience);
      const reply = JSON.parse(await worker.send(message, patience));
      if (reply.error?.code !== "weights_damaged") return reply;
      await handOverWeights(worker, patience);
      return JSON.parse(await worker.send(message, patience));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      let { cause } = error;
      if (cause === "engine") {
        hasFailed = true;
        cause = await downloader().then(
          ({ diagnose }) => diagnose(),
          () => "network",
        );
        if (cause === "engine" && ++failures < TRIES_BEFORE_ASKING) continue;
      }
      setStatus({ engine: null });
      await untilRetry(cause);
    }
  }
}

/** @param {number} patience */
async function start(patience) {
  setStatus({ engine: null });
  // After the first visit the worker finds Python in the cache, without waiting for the page.
  const started =
    (WAS_SERVED && (await startFrom(RELEASE_ID, patience))) ||
    (await startFrom(await (await downloader()).partsToStart(), patience));
  if (!started) throw new Problem("engine");
  document.documentElement.dataset.python = started.restored ? "snapshot" : "files";
  setStatus({ engine: "ready" });
  return started;
}

/**
 * @param {string | Record<string, Blob>} python A cached release's id, or the parts themselves.
 * @param {number} patience
 */
async function startFrom(python, patience) {
  const started = new EngineWorker();
  const snapshot = { release: RELEASE_ID, isTrusted: !hasFailed };
  const message = { python, touchPoints: navigator.maxTouchPoints, greeting: PING, snapshot };
  if (await started.send(message, patience)) return started;
  started.stop();
  return undefined;
}

/**
 * On a first visit the engine starts before the networks that play cards have come.
 * @param {EngineWorker} running
 * @param {number} patience
 */
async function handOverWeights(running, patience) {
  const { weights } = await sayIfOnItsWay((await downloader()).runtimeParts());
  // A worker that died meanwhile would never answer.
  if (!running.alive) throw new Problem("engine");
  await running.send({ weights }, patience);
  setStatus({ engine: "ready" });
}

function downloader() {
  return import("../offline/offline.js").catch(() => {
    // A browser remembers a failed import until the page is loaded again.
    addEventListener("belot:retry", () => location.reload());
    throw new Problem("network");
  });
}
