// Fetches the newest release for a phone whose own updater may be broken. service-worker.js starts
// this in any older page, as a worker and from the host, so it shares no code with that page. It only
// fills the cache and offers the release: the switch is the page's, or the service worker's.

import * as cache from "./cache.js";
import { discardDamaged } from "./contents.js";
import { download } from "./download.js";
import { fetchRelease } from "./release.js";
import { Problem } from "./status.js";

// Shared with service-worker.js. The offer has a cache of its own, which no updater tidies.
const RESCUE = `belot-rescue:${cache.ROOT.pathname}`;
const OFFER = new URL("offer", cache.ROOT).href;

// Until this message, the page's own updater is told of no release.
rescue().finally(() => postMessage("done"));

async function rescue() {
  for (;;) {
    try {
      return await offerNewest();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      // The page says when it comes to the front, goes online or changes its screen.
      await new Promise((resolve) => addEventListener("message", resolve, { once: true }));
    }
  }
}

async function offerNewest() {
  const newest = await fetchRelease("release.json?rescue");
  const running = await cache.currentRelease();
  const offer = await (await caches.match(OFFER, { cacheName: RESCUE }))?.json();
  const wasOffered = offer?.release.id === newest.id;
  if (!wasOffered) await caches.delete(RESCUE);
  if (!running || running.id === newest.id) return;

  const files = Object.values(newest.files);
  await cache.keepOnly([running, newest]);
  await discardDamaged(files);
  const wasUndone = wasOffered && (await cache.missing(files)).length > 0;
  await download(newest, files);
  const hasFitted = !(await cache.notCached(files)).length;
  if (hasFitted) {
    const text = JSON.stringify({ from: running.id, release: newest });
    await (await caches.open(RESCUE)).put(OFFER, new Response(text));
  }
  // The page's updater would only delete the files again, or fetch again what there is no room for.
  if (wasUndone || !hasFitted) await new Promise(() => {});
}
