// Gets this page's release into the cache, and hands Python out of it.

import { RELEASE_ID } from "../storage/release-id.js";
import { fetchAhead } from "./ahead.js";
import * as cache from "./cache.js";
import { discardDamaged } from "./contents.js";
import { cost, download, SILENCE_MS } from "./download.js";
import { fetchRelease } from "./release.js";
import { Problem, resumeIfStopped, setStatus } from "./status.js";

/** @import { Cause, Progress } from "./status.js" */
/** @import { Group, Release, ReleaseFile } from "./types.js" */

// Every open tab holds a shared lock named after its release. Plain HTTP, where the game must
// still play, has no `navigator.locks` or `navigator.storage`.
const IN_USE = `belot:release:${cache.ROOT.pathname}:`;

const OF_THE_ENGINE = /^(engine\/worker|vendor\/pyodide|runtime\/)/;

/** A first visit fetches in this order. @type {Group[][]} */
const [FOR_PLAY, THE_REST] = [
  ["table", "python"],
  ["weights", "opening", "later"],
];

navigator.locks?.request(IN_USE + RELEASE_ID, { mode: "shared" }, forever).catch(() => {});
export const served = registerWorker();

/** @type {Release | undefined} This page's release, once it is known. */
export let own;
/** @type {Promise<Release> | undefined} */
let filling;
/** @type {Set<Group>} The groups that the attempt under way has brought in. */
const arrived = new Set();
const arrivals = new EventTarget();
/** @type {Release | undefined} Set once the table's files have come, whatever fails later. */
let withTable;

/** The parts of Python, downloaded first if need be. */
export function runtimeParts() {
  return partsOnceArrived("weights", cache.read);
}

/** The same, but with zeros in the place of any weights that are still on their way. */
export function partsToStart() {
  const blank = (/** @type {ReleaseFile} */ { group, size }) =>
    group === "weights" ? new Blob([new Uint8Array(size)]) : undefined;
  return partsOnceArrived("python", async (file) => (await cache.read(file)) ?? blank(file));
}

/**
 * @param {Group} group
 * @param {typeof cache.read} readPiece
 */
async function partsOnceArrived(group, readPiece) {
  const parts = await cache.readRuntime(await arrival(group), readPiece);
  if (!parts) throw new Problem("evicted");
  return parts;
}

/**
 * Downloads everything, and answers as soon as this group and those before it have come.
 * @param {Group} group
 * @returns {Promise<Release>}
 */
function arrival(group) {
  const whole = fill();
  return new Promise((resolve, reject) => {
    const check = () => own && arrived.has(group) && resolve(own);
    arrivals.addEventListener("group", check);
    whole.then(resolve, reject).finally(() => arrivals.removeEventListener("group", check));
    check();
  });
}

/** For offline/needs.js. Every screen but Home builds on the table's files. @param {string[]} paths */
export async function fetchNow(paths) {
  // With no service worker, the page asks the host for each file by its name.
  if (!(await served)) return;
  const wasStopped = !withTable && !filling;
  const release = withTable ?? (await arrival("table"));
  if (wasStopped) resumeIfStopped();
  if (release.id === RELEASE_ID) await fetchAhead(release, paths);
}

/** Why the engine failed. Mends the cache if that was at fault. @returns {Promise<Cause>} */
export async function diagnose() {
  await filling?.catch(() => {});
  await discardDamaged(Object.values((own ?? (await cache.currentRelease()))?.files ?? {}));
  const current = await cache.currentRelease();
  if (current?.id === RELEASE_ID) {
    await fill().catch(() => {});
    const itsOwn = Object.entries(current.files).filter(([path]) => OF_THE_ENGINE.test(path));
    return (await cache.missing(itsOwn.map(([, file]) => file))).length ? "evicted" : "engine";
  }
  // Its scripts come from the host until the release is kept, so the fault may lie on the way.
  return fetchRelease().then(
    () => "engine",
    (problem) => problem.cause,
  );
}

/** Get every file of this page's release into the cache. Callers share one attempt. */
export function fill() {
  filling ??= fillOnce().finally(() => {
    filling = undefined;
    arrived.clear();
    setStatus({ download: null });
  });
  return filling;
}

async function fillOnce() {
  const current = await cache.currentRelease();
  const wasKept = current?.id === RELEASE_ID;
  const release = wasKept ? current : (own ?? (await fetchRelease()));
  own = release;
  const python = Object.values(release.runtime).flatMap((paths) =>
    paths.map((path) => release.files[path]),
  );
  const wanted = (await Promise.race([served, silence()])) ? Object.values(release.files) : python;
  try {
    if (wasKept) await download(release, wanted, showProgress);
    else await downloadByGroup(release, wanted);
  } catch (error) {
    if (!wasKept) {
      if (arrived.has("python"))
        setStatus({ offline: arrived.has("weights") ? "partial" : "no-bots" });
      // The host may have moved on to another release, so the next try asks it again.
      else own = undefined;
      throw error;
    }
    setStatus({ offline: "incomplete" });
    if ((await cache.missing(python)).length) throw new Problem("evicted");
    return release;
  }
  const kept = (await served) && (await settle(release, wasKept));
  // Unless the release is kept, a host with a stale page could have it reload for ever.
  if (release.id !== RELEASE_ID && (kept || !wasReloaded())) {
    // The host changed between this page and its files. No match can have begun yet.
    location.reload();
    await forever();
  }
  setStatus({ offline: kept ? "ready" : whyNotKept() });
  return release;
}

/**
 * @param {Release} release
 * @param {ReleaseFile[]} wanted
 */
async function downloadByGroup(release, wanted) {
  // Another release's files must not be used before the page is loaded again.
  if (release.id !== RELEASE_ID) return download(release, wanted, showProgress);
  if (await served) await cache.serveAsItArrives(release);
  const { lang } = document.documentElement;
  for (const groups of [FOR_PLAY, THE_REST]) {
    const isRest = groups === THE_REST;
    const batches = groups.map((group) => wanted.filter((file) => groupOf(file, lang) === group));
    const total = batches.reduce((sum, files) => sum + cost(release, files), 0);
    let before = 0;
    for (const [at, files] of batches.entries()) {
      await download(release, files, ({ done }) =>
        showProgress({ done: before + done, total, isRest, isBots: groups[at] === "weights" }),
      );
      before += cost(release, files);
      arrived.add(groups[at]);
      if (groups[at] === "table") withTable = release;
      arrivals.dispatchEvent(new Event("group"));
    }
  }
}

/** Other languages' strings can wait. @param {ReleaseFile} file @param {string} shown */
function groupOf(file, shown) {
  const [group, language = shown] = String(file.group).split(/-(.+)/);
  return language === shown ? group : "later";
}

/** @param {Progress} progress */
function showProgress(progress) {
  setStatus({ download: progress, offline: null });
}

function wasReloaded() {
  const [visit] = performance.getEntriesByType("navigation");
  return /** @type {PerformanceNavigationTiming | undefined} */ (visit)?.type !== "navigate";
}

function whyNotKept() {
  if (!isSecureContext) return "insecure";
  // Browsers inside iOS apps have no service worker, and nor have some private windows.
  return "serviceWorker" in navigator ? "unavailable" : "unsupported";
}

/**
 * Whether the game will now open with no network.
 * @param {Release} release
 * @param {boolean} isCurrent
 */
async function settle(release, isCurrent) {
  if (isCurrent) return !(await cache.notCached(Object.values(release.files))).length;
  navigator.storage?.persist().catch(() => {});
  return (await noOtherTabRunsAnother(release)) && cache.makeCurrent(release);
}

/**
 * The service worker serves one release to all tabs, so none may be running another.
 * @param {Release} release
 */
export async function noOtherTabRunsAnother(release) {
  const { held = [] } = (await navigator.locks?.query().catch(() => null)) ?? {};
  const names = held.map((lock) => lock.name ?? "").filter((name) => name.startsWith(IN_USE));
  const ours = names.indexOf(IN_USE + RELEASE_ID);
  return names.every((name, index) => index === ours || name === IN_USE + release.id);
}

/** Whether a service worker stands ready to serve the cache. */
async function registerWorker() {
  try {
    const url = new URL("service-worker.js", cache.ROOT).href;
    if (navigator.serviceWorker.controller?.scriptURL === url) return true;
    const registration = await navigator.serviceWorker.register(url);
    const worker = registration.active ?? registration.waiting ?? registration.installing;
    while (worker && worker.state !== "activated" && worker.state !== "redundant") {
      await new Promise((resolve) =>
        worker.addEventListener("statechange", resolve, { once: true }),
      );
    }
    return worker?.state === "activated";
  } catch {
    return false;
  }
}

/** @returns {Promise<never>} */
function silence() {
  return new Promise((_, reject) => setTimeout(reject, SILENCE_MS, new Problem("network")));
}

/** @returns {Promise<never>} */
function forever() {
  return new Promise(() => {});
}
