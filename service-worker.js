// Serves the current release from the cache, or what has come of the first one. The page downloads files
// and chooses the release (web/offline/); this worker only reads, so a slow link can never time it out.

/** @import { Release } from "./web/offline/types.js" */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = new URL("./", worker.location.href);
// These four names are shared with web/offline/cache.js.
const CACHE = `belot:1:${ROOT.pathname}`;
const CURRENT = "current-release";
const ARRIVING = "arriving-release";
const keyOf = (/** @type {string} */ hash) => new URL(`kept/${hash}`, ROOT).href;

// Some hosts serve only the folder, some only the file, and some drop its suffix.
const PAGE_NAMES = ["", "index.html", "index"];
const NEEDED_TO_DRAW = /\.(html|js|css|json)$/;

/** @type {Release | undefined} Read again at each navigation. */
let release;

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(ROOT.href)) return;
  const path = new URL(request.url).pathname.slice(ROOT.pathname.length);
  if (path.startsWith("packs/")) return;
  if (path === "release.json") event.respondWith(quietly(request));
  else if (PAGE_NAMES.includes(path)) event.respondWith(openPage(request));
  else event.respondWith(serveFile(path, request));
});

/**
 * Being offline is normal here, so a failed look for a new release is no error.
 * @param {Request} request
 */
function quietly(request) {
  return fetch(request).catch(() => new Response(null, { status: 204 }));
}

/** @param {Request} request */
async function openPage(request) {
  release = await readRelease();
  const missing = await missingPaths();
  const isRepair = new URL(request.url).searchParams.has("repair");
  const whole = release && !missing.length && !isRepair;
  const answer = whole ? undefined : await askHostForPage(request);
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
  if (canDraw) return serveFile("index.html", request);
  // The host may want a sign-in or a check first, which the player must be able to reach.
  if (!answer) return needsConnection();
  return fetch(request, { cache: "no-cache" }).catch(needsConnection);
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
async function readRelease(name = CURRENT) {
  try {
    return await (await caches.match(name, { cacheName: CACHE }))?.json();
  } catch {
    return undefined;
  }
}

/** @param {string} name */
async function forget(name) {
  await (await caches.open(CACHE)).delete(name);
}

async function missingPaths() {
  const { files } = release ?? {};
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
  return new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}
