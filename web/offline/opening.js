// On a first visit, gets Home's files in one request, for the service worker to serve. It only saves
// time: if anything here fails, the page asks the host for each file by its name.

import { RELEASE_ID } from "../storage/release-id.js";
import { ROOT, serveAsItArrives } from "./cache.js";
import { gunzip, keepIfIntact } from "./contents.js";
import { WAS_SERVED } from "./status.js";

const PATIENCE_MS = 10_000;
const NEW_LINE = 10;

/** @param {string} language whose strings come with them */
export async function fetchOpening(language) {
  const abort = new AbortController();
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  await Promise.race([prepare(language, abort.signal).catch(() => {}), patience]);
  abort.abort();
}

/** @param {string} language @param {AbortSignal} signal */
async function prepare(language, signal) {
  const workers = navigator.serviceWorker;
  // A worker that is already active never takes over a page that was loaded past it.
  if (WAS_SERVED || !workers || (await workers.getRegistration())?.active) return;
  const inControl = new Promise((resolve) => workers.addEventListener("controllerchange", resolve));
  const registered = workers.register(new URL("service-worker.js", ROOT).href);
  await Promise.all([
    registered.then(({ active }) => active ?? inControl),
    receive(language, signal),
  ]);
}

/** @param {string} language @param {AbortSignal} signal */
async function receive(language, signal) {
  const address = new URL(`opening-${language}.wasm?${RELEASE_ID}`, ROOT);
  const response = await fetch(address, { cache: "no-store", signal });
  const content = await gunzip(await response.arrayBuffer());
  const start = new Uint8Array(content).indexOf(NEW_LINE) + 1;
  const listing = JSON.parse(new TextDecoder().decode(content.slice(0, start)));
  if (listing.id !== RELEASE_ID) return;
  const isKept = await keepIfIntact(Object.values(listing.files), content.slice(start));
  // The downloader may by now have listed the whole release.
  if (isKept && !signal.aborted) await serveAsItArrives(listing);
}
