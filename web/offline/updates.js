// Fetches a newer release in the background, and switches to it when that is safe.

import { holdsUnsaved } from "../storage/items.js";
import * as cache from "./cache.js";
import { download } from "./download.js";
import { fill, noOtherTabRunsAnother, own, served } from "./offline.js";
import { fetchRelease } from "./release.js";
import { currentProblem, Problem, WAS_SERVED, watchStatus } from "./status.js";

/** @import { Release } from "./types.js" */

/** @type {Release | undefined} A newer release, all of whose files have arrived. */
let pending;
let refreshing = false;
let isSwitching = false;
let isRestingOnHome = () => false;
let holds = 0;

/** No update reloads the page until the returned function is called. */
export function holdUpdates() {
  holds++;
  return () => void holds--;
}

/** Look for a new release after the start, on each return to Home or to the app, online or on Retry.
 * @param {() => boolean} isOnHome */
export function keepFresh(isOnHome) {
  isRestingOnHome = isOnHome;
  addEventListener("online", refresh);
  addEventListener("belot:screen", () => isRestingOnHome() && refresh());
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  addEventListener("belot:retry", refresh);
  // A first visit has just asked the host. A later one leaves the processor to the engine first.
  let isDue = WAS_SERVED;
  watchStatus(({ engine, problem }) => {
    if (!isDue || !(engine || problem?.cause === "engine")) return;
    isDue = false;
    refresh();
  });
}

/** Refill what was evicted and fetch any new release, quietly: the game works meanwhile. */
async function refresh() {
  // The host may take minutes to answer, and a Retry must not wait for that.
  if (refreshing) return refill();
  refreshing = true;
  try {
    await switchIfIdle();
    await refill();
    if (own && !isSwitching && (await served)) await fetchUpdate(own).catch(ignoreProblem);
    await switchIfIdle();
  } finally {
    refreshing = false;
  }
}

/** Filling a release that has just been replaced would make it current again. */
async function refill() {
  if (!isSwitching) await fill().then(retryAfterDownload, ignoreProblem);
}

/** @param {Release} running */
async function fetchUpdate(running) {
  const newest = await fetchRelease();
  if (await noOtherTabRunsAnother(running)) await cache.keepOnly([running, newest]);
  pending = undefined;
  if (newest.id === running.id) return;
  await download(newest, Object.values(newest.files));
  pending = newest;
}

async function switchIfIdle() {
  const next = pending;
  if (!next || !(await noOtherTabRunsAnother(next))) return;
  // A reload would destroy what storage has refused, or the links to other phones.
  if (holdsUnsaved() || holds) return;
  // While the engine cannot start, no match is being played on any screen.
  if (isSwitching || !(isRestingOnHome() || currentProblem())) return;
  isSwitching = true;
  if (await cache.makeCurrent(next)) location.reload();
  else isSwitching = false;
}

/** The engine may be waiting at Retry for files that have now arrived. */
function retryAfterDownload() {
  const problem = currentProblem();
  if (problem?.cause !== "engine") problem?.retry();
}

/** @param {unknown} error */
function ignoreProblem(error) {
  if (!(error instanceof Problem)) throw error;
}
