// Serves the current release from the cache. The page downloads files and chooses the release
// (web/platform/offline.js); this worker only reads, so a slow link can never time it out.

/** @import { Release } from "./web/platform/types.js" */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = new URL("./", worker.location.href);
// These three names are shared with web/platform/store.js.
const CACHE = `belot:1:${ROOT.pathname}`;
const CURRENT = "current-release";
const keyOf = (/** @type {string} */ hash) => new URL(`kept/${hash}`, ROOT).href;

const NEEDED_TO_DRAW = /\.(html|js|css|json)$/;

/** @type {Release | undefined} Read again at each navigation. */
let release;

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(ROOT.href)) return;
  const path = new URL(request.url).pathname.slice(ROOT.pathname.length) || "index.html";
  if (path.startsWith("packs/")) return;
  if (path === "release.json") event.respondWith(quietly(request));
  else if (path === "index.html") event.respondWith(openPage(request));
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
  const whole = release && !missing.length && !new URL(request.url).searchParams.has("repair");
  const fresh = whole ? undefined : await pageFromHost();
  if (fresh) {
    // Go on as a first visit does, which fetches only the files that the cache lacks.
    if (release) await (await caches.open(CACHE)).delete(CURRENT);
    release = undefined;
    return fresh;
  }
  const canDraw = release && !missing.some((path) => NEEDED_TO_DRAW.test(path));
  return canDraw ? serveFile("index.html", request) : needsConnection();
}

/** The host's index.html; nothing if the host is out of reach or a captive portal answers. */
async function pageFromHost() {
  try {
    const response = await fetch(ROOT, { cache: "no-cache", signal: AbortSignal.timeout(20_000) });
    const html = await response.text();
    return html.includes('name="belot-release"') ? new Response(html, response) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} path
 * @param {Request} request
 */
async function serveFile(path, request) {
  release ??= await readRelease();
  const file = release?.files[path];
  if (!file) return fetch(request);
  const kept = await caches.match(keyOf(file.hash), { cacheName: CACHE });
  if (kept) return kept;
  // Evicted while the page is open. The host's copy will do only if it is the very same file.
  const digest = file.hash.replace(/../g, (byte) => String.fromCharCode(Number.parseInt(byte, 16)));
  return fetch(new URL(path, ROOT), { cache: "no-cache", integrity: `sha256-${btoa(digest)}` });
}

/** @returns {Promise<Release | undefined>} */
async function readRelease() {
  try {
    return await (await caches.match(CURRENT, { cacheName: CACHE }))?.json();
  } catch {
    return undefined;
  }
}

async function missingPaths() {
  const { files } = release ?? {};
  if (!files) return [];
  const kept = new Set((await (await caches.open(CACHE)).keys()).map((key) => key.url));
  return Object.keys(files).filter((path) => !kept.has(keyOf(files[path].hash)));
}

/** The one page that needs no other file, so it carries its own words and style. */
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
<p>فایل‌های بازی روی این دستگاه کامل نیست. یک بار به اینترنت وصل شو تا دوباره دانلود شوند.
<p lang="en" dir="ltr">Some of the game's files are not on this device. Connect once to get them.
<p><a href="./" data-action="retry">دوباره · Retry</a></main>`;
  return new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}
