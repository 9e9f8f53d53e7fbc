// Serves the current release from the cache, or what has come of the first one. The page downloads files
// and chooses the release (web/offline/), so a slow link can never time this worker out.
// The browser renews it by itself, so it is also the way out for a page whose updater is broken.

/** @import { Release } from "./web/offline/types.js" */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = new URL("./", worker.location.href);
// These four names are shared with web/offline/cache.js.
const CACHE = `belot:1:${ROOT.pathname}`;
const CURRENT = "current-release";
const ARRIVING = "arriving-release";
const keyOf = (/** @type {string} */ hash) => new URL(`kept/${hash}`, ROOT).href;
// The build writes the id here.
const NEWEST = "BELOT_RELEASE_ID";
// Shared with web/offline/rescue.js. It names a cache, and the lock that a rescue holds.
const RESCUE = `belot-rescue:${ROOT.pathname}`;
const OFFER = "offer";
const RESCUE_SCRIPT = "offline/rescue.js";
const RESCUE_STARTER = "start-rescue.js";
// A reloaded page takes a moment to go.
const LOOKS_FOR_TABS = 30;
const BETWEEN_LOOKS_MS = 100;

// Some hosts serve only the folder, some only the file, and some drop its suffix.
const PAGE_NAMES = ["", "index.html", "index"];
const GUIDE_PAGE = /^guide-[\w-]+(\.html)?$/;
const HTML = "text/html; charset=utf-8";
const NEEDED_TO_DRAW = /\.(html|js|css|json)$/;
const NEEDED_TO_PLAY = /\.(html|js|css|json)$|^runtime\//;

/** @type {Release | undefined} Read again at each navigation. */
let release;

// A renewed worker waits until the game is closed. If it pushes in with `skipWaiting` while a page is
// fetching, Chromium can leave the next reload unanswered.
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(ROOT.href)) return;
  const path = pathOf(request.url);
  if (path.startsWith("packs/")) return;
  if (path === "release.json") event.respondWith(newestRelease(request));
  else if (PAGE_NAMES.includes(path)) event.respondWith(openPage(event));
  else if (GUIDE_PAGE.test(path)) event.respondWith(fetch(request).catch(ownGuide));
  else if (path === RESCUE_STARTER) event.respondWith(rescueStarter());
  else if (path === RESCUE_SCRIPT) event.respondWith(rescueScript());
  else event.respondWith(serveFile(path, request));
});

/** @param {string} url */
function pathOf(url) {
  return new URL(url).pathname.slice(ROOT.pathname.length);
}

/**
 * Being offline is normal here, so a failed look for a new release is no error. During a rescue the
 * page's own updater hears the same, so that it neither repeats nor undoes the work.
 * @param {Request} request
 */
async function newestRelease(request) {
  const silence = new Response(null, { status: 204 });
  if (!request.url.endsWith("?rescue") && (await isRescuing())) return silence;
  return fetch(new URL("release.json", ROOT), { cache: "no-cache" }).catch(() => silence);
}

async function isRescuing() {
  release ??= await readRelease();
  if (!release || release.id === NEWEST) return false;
  const { held = [] } = (await navigator.locks?.query().catch(() => null)) ?? {};
  return held.some(({ name }) => name === RESCUE);
}

/** @param {FetchEvent} event */
async function openPage(event) {
  const { request } = event;
  release = await readRelease();
  if (await offeredRelease()) return switchOnTheWayIn(event);
  const isRepair = new URL(request.url).searchParams.has("repair");
  // Listing the cache would hold up every start. The page does so once it runs, and fetches what is
  // lost. If it cannot run, it offers a repair.
  const isTrusted = release?.id === NEWEST && !isRepair;
  const kept = isTrusted && (await keptPage(request).catch(() => null));
  if (kept) return kept;
  const missing = await missingPaths(release);
  // The host's page would end this release, so a game that still plays gets its lost files itself.
  const plays = release && !missing.some((path) => NEEDED_TO_PLAY.test(path)) && !isRepair;
  const answer = plays ? undefined : await askHostForPage(request);
  if (answer?.page) {
    // Go on as a first visit does, which fetches only the files that the cache lacks.
    if (release) await forget(CURRENT);
    const arriving = await readRelease(ARRIVING);
    const html = await answer.page.clone().text();
    if (arriving && (isRepair || !html.includes(arriving.id))) await forget(ARRIVING);
    release = undefined;
    return answer.page;
  }
  const canDraw = release && !missing.some((path) => NEEDED_TO_DRAW.test(path));
  if (canDraw) return keptPage(request);
  // The host may want a sign-in or a check first, which the player must be able to reach.
  if (!answer) return needsConnection();
  return fetch(request, { cache: "no-cache" }).catch(needsConnection);
}

/** @param {Request} request */
async function keptPage(request) {
  const page = await serveFile("index.html", request);
  if (release?.id === NEWEST) return page;
  const rescue = `<script type="module" async src="${RESCUE_STARTER}"></script>`;
  return typed((await page.text()) + rescue, HTML);
}

/**
 * It needs no network, so it has the lock before the page's updater looks. Afterwards that updater
 * gets its chance: every release looks for another on "online", and switches when it is safe.
 */
function rescueStarter() {
  const script = `await navigator.locks.request(${JSON.stringify(RESCUE)}, async () => {
  const rescue = new Worker("${RESCUE_SCRIPT}", { type: "module" });
  for (const type of ["online", "visibilitychange", "belot:screen", "belot:retry"])
    addEventListener(type, () => rescue.postMessage(type));
  await new Promise((resolve) => (rescue.onmessage = rescue.onerror = resolve));
  rescue.terminate();
}).catch(console.warn);
dispatchEvent(new Event("online"));`;
  return typed(script, "text/javascript");
}

function rescueScript() {
  const address = new URL(`${RESCUE_SCRIPT}?${NEWEST}`, ROOT);
  const fromHost = fetch(address, { cache: "no-cache", signal: AbortSignal.timeout(60_000) });
  return fromHost.catch(() => typed('postMessage("offline")', "text/javascript"));
}

/** What a rescue has fetched to replace the current release, if all of it is still here.
 * @returns {Promise<Release | undefined>} */
async function offeredRelease() {
  const offer = await readJson(OFFER, RESCUE);
  if (!offer) return undefined;
  if (offer.from !== release?.id) await caches.delete(RESCUE).catch(() => {});
  else if (!(await missingPaths(offer.release)).length) return offer.release;
}

/**
 * No other tab may be running the old release. On a reload the old page is one until the answer has
 * begun, so that begins before the release is chosen.
 * @param {FetchEvent} event
 */
function switchOnTheWayIn(event) {
  const { readable, writable } = new TextEncoderStream();
  async function write() {
    const writer = writable.getWriter();
    writer.write("<!doctype html>");
    // On a full disk the old release stays.
    if (await isOnlyTab(event.resultingClientId)) await takeOffer().catch(() => {});
    release = await readRelease();
    const page = await keptPage(event.request).catch(needsConnection);
    await writer.write((await page.text()).replace(/^<!doctype html>/i, ""));
    await writer.close();
  }
  event.waitUntil(write());
  return typed(readable, HTML);
}

/** @param {string} id */
async function isOnlyTab(id) {
  for (let look = 0; look < LOOKS_FOR_TABS; look++) {
    const tabs = await worker.clients.matchAll({ type: "window" });
    if (!tabs.some((tab) => tab.id !== id && PAGE_NAMES.includes(pathOf(tab.url)))) return true;
    await new Promise((resolve) => setTimeout(resolve, BETWEEN_LOOKS_MS));
  }
  return false;
}

/** One write, so a worker that is killed leaves either release whole. */
async function takeOffer() {
  // The tab that has just gone may have switched, or tidied the cache.
  release = await readRelease();
  const offered = await offeredRelease();
  if (offered) await (await caches.open(CACHE)).put(CURRENT, new Response(JSON.stringify(offered)));
}

/** The plain pages are not kept, but the game has the same chapters. */
async function ownGuide() {
  return (await readRelease()) ? Response.redirect(new URL("#guide", ROOT)) : needsConnection();
}

/**
 * Nothing if the host is silent, and no `page` if the game is not what came of asking.
 * @param {Request} request
 * @returns {Promise<{page?: Response} | undefined>}
 */
async function askHostForPage(request) {
  const signal = AbortSignal.timeout(20_000);
  for (const address of [request.url, "index.html", "./"]) {
    try {
      const response = await fetch(new URL(address, ROOT), { cache: "no-cache", signal });
      const html = await response.text();
      if (html.includes("belot-release")) return { page: new Response(html, response) };
    } catch {
      // A redirect to another site fails here as a dead link does, but a navigation can follow it.
      return signal.aborted ? undefined : {};
    }
  }
  return {};
}

/**
 * @param {string} path
 * @param {Request} request
 */
async function serveFile(path, request) {
  release ??= await readRelease();
  const file = (release ?? (await readRelease(ARRIVING)))?.files[path];
  if (!file) return fetch(request);
  const kept = await caches.match(keyOf(file.hash), { cacheName: CACHE });
  if (kept) return kept;
  if (!release) return fetch(request);
  // Evicted while the page is open. The host's copy will do only if it is the very same file.
  const digest = file.hash.replace(/../g, (byte) => String.fromCharCode(Number.parseInt(byte, 16)));
  return fetch(new URL(path, ROOT), { cache: "no-cache", integrity: `sha256-${btoa(digest)}` });
}

/** @returns {Promise<Release | undefined>} */
function readRelease(name = CURRENT) {
  return readJson(name, CACHE);
}

/** @param {string} name @param {string} cacheName */
async function readJson(name, cacheName) {
  try {
    return await (await caches.match(name, { cacheName }))?.json();
  } catch {
    return undefined;
  }
}

/** @param {string} name */
async function forget(name) {
  await (await caches.open(CACHE)).delete(name);
}

/** @param {Release | undefined} listed */
async function missingPaths(listed) {
  const { files } = listed ?? {};
  if (!files) return [];
  const kept = new Set((await (await caches.open(CACHE)).keys()).map((key) => key.url));
  return Object.keys(files).filter((path) => !kept.has(keyOf(files[path].hash)));
}

/** The one page that needs no other file, so it carries its own style. The build adds its words. */
function needsConnection() {
  const html = `<!doctype html><html lang="fa" dir="rtl"><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1"><title>Belot</title>
<style>
  body { max-width: 26em; margin: 20vh auto; padding: 0 24px; font: 18px/1.7 system-ui, sans-serif;
    background: #0b1533; color: #fff9ec; text-align: center }
  a { display: inline-block; padding: 12px 28px; border-radius: 14px; font-weight: 700;
    background: #f2b84b; color: #0b1533; text-decoration: none }
</style>
<main data-problem="evicted">
{{paragraphs:evicted}}
<p><a href="" data-action="retry">{{line:retry}}</a></main>`;
  return typed(html, HTML);
}

/** @param {BodyInit} body @param {string} type */
function typed(body, type) {
  return new Response(body, { headers: { "Content-Type": type } });
}
