// Gets this page's release into the cache, and hands Python out of it.

import { RELEASE_ID } from "../storage/release-id.js";
import * as cache from "./cache.js";
import { download, isIntact } from "./download.js";
import { fetchRelease } from "./release.js";
import { Problem, setStatus } from "./status.js";

/** @import { Cause } from "./status.js" */
/** @import { Release } from "./types.js" */

// Every open tab holds a shared lock named after its release. Plain HTTP, where the game must
// still play, has no `navigator.locks` or `navigator.storage`.
const IN_USE = `belot:release:${cache.ROOT.pathname}:`;

navigator.locks?.request(IN_USE + RELEASE_ID, { mode: "shared" }, forever).catch(() => {});
export const served = registerWorker();

/** @type {Release | undefined} This page's release, once it is known. */
export let own;
/** @type {Promise<Release> | undefined} */
let filling;

/** The parts of Python, downloaded first if need be. @returns {Promise<Record<string, Blob>>} */
export async function runtimeParts() {
  const parts = await cache.readRuntime(await fill());
  if (!parts) throw new Problem("evicted");
  return parts;
}

/** Why the engine failed. Mends the cache if that was at fault. @returns {Promise<Cause>} */
export async function diagnose() {
  await discardDamaged();
  if ((await cache.currentRelease())?.id === RELEASE_ID) return "engine";
  // Its scripts come from the host until the release is kept, so the fault may lie on the way.
  return fetchRelease().then(
    () => "engine",
    (problem) => problem.cause,
  );
}

/** Drop files that have gone bad in the cache, so that they are fetched again. */
async function discardDamaged() {
  const release = own ?? (await cache.currentRelease());
  for (const file of Object.values(release?.files ?? {})) {
    const content = await cache.read(file);
    if (!content || !(await isIntact(file, await content.arrayBuffer()))) await cache.discard(file);
  }
}

/** Get every file of this page's release into the cache. Callers share one attempt. */
export function fill() {
  filling ??= fillOnce().finally(() => {
    filling = undefined;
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
  try {
    const wanted = (await served) ? Object.values(release.files) : python;
    await download(wanted, (progress) => setStatus({ download: progress, offline: null }));
  } catch (error) {
    // The host may have moved on to another release, so the next try asks it again.
    own = wasKept ? release : undefined;
    if (!wasKept) throw error;
    setStatus({ offline: "incomplete" });
    if ((await cache.missing(python)).length) throw new Problem("evicted");
    return release;
  }
  const kept = (await served) && (await settle(release, wasKept));
  if (kept && release.id !== RELEASE_ID) {
    // The host changed between this page and its files. No match can have begun yet.
    location.reload();
    await forever();
  }
  setStatus({ offline: kept ? "ready" : whyNotKept() });
  return release;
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
    const worker = registration.installing ?? registration.waiting ?? registration.active;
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
function forever() {
  return new Promise(() => {});
}
