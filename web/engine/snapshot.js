// Keeps the memory of a Python that has just started, so that later starts can skip that work.
// It is only a cache: whatever is wrong with it, the answer is that there is none.

import { ROOT, sha256 } from "../offline/cache.js";

const CACHE = `belot-snapshot:${ROOT.pathname}`;
const KEY = new URL("snapshot", ROOT).href;
// Two thirds of the memory are zeros, so only its other pages are kept.
const PAGE_BYTES = 16_384;
// On a phone that is nearly full, the room is better left to saves and to the game's own files.
const SPARE_BYTES = 50_000_000;

/**
 * All that a snapshot is good for. It points into the two zips, and into a table of functions that
 * differs between browsers. Where a zip has rotted, a plain start notices and gets it mended.
 * @param {string} release @param {Record<string, Blob>} parts
 */
export async function stampFor(release, { stdlib, engine, weights }) {
  const facts = `${release} ${navigator.userAgent} ${weights.size}`;
  return sha256(await new Blob([facts, stdlib, engine]).arrayBuffer());
}

/** The memory that was kept, if it is whole, and its stamp. */
export async function readSnapshot() {
  try {
    const kept = await caches.match(KEY, { cacheName: CACHE });
    if (!kept) return undefined;
    const body = await kept.arrayBuffer();
    if ((await sha256(body)) !== kept.headers.get("ETag")) return undefined;
    return { memory: expand(body), stamp: kept.headers.get("Stamp") };
  } catch {
    return undefined;
  }
}

/** @param {Uint8Array<ArrayBuffer>} memory @param {string} stamp */
export async function keepSnapshot(memory, stamp) {
  const body = shrink(memory);
  await caches.delete(CACHE);
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  if (quota - usage < SPARE_BYTES) return;
  const headers = { ETag: await sha256(await body.arrayBuffer()), Stamp: stamp };
  await (await caches.open(CACHE)).put(KEY, new Response(body, { headers }));
}

/** Its length, the count of pages in use, where each of them starts, and then the pages.
 * @param {Uint8Array<ArrayBuffer>} memory */
function shrink(memory) {
  const page = (/** @type {number} */ start) => memory.subarray(start, start + PAGE_BYTES);
  const starts = [];
  for (let start = 0; start < memory.length; start += PAGE_BYTES) {
    if (!isBlank(page(start))) starts.push(start);
  }
  return new Blob([Uint32Array.of(memory.length, starts.length, ...starts), ...starts.map(page)]);
}

/** @param {ArrayBuffer} shrunk */
function expand(shrunk) {
  const [length, count] = new Uint32Array(shrunk, 0, 2);
  const starts = new Uint32Array(shrunk, 8, count);
  const pages = new Uint8Array(shrunk, 8 + starts.byteLength);
  const memory = new Uint8Array(length);
  starts.forEach((start, index) => {
    const from = index * PAGE_BYTES;
    memory.set(pages.subarray(from, from + Math.min(PAGE_BYTES, length - start)), start);
  });
  return memory;
}

/** A plain loop over words: the player may be waiting, and `every` is many times slower.
 * @param {Uint8Array} page */
function isBlank({ buffer, byteOffset, length }) {
  const words = new Int32Array(buffer, byteOffset, length / 4);
  for (let index = 0; index < words.length; index++) if (words[index]) return false;
  return true;
}
