// Keeps files by their hash: in the cache where the browser allows it, else in memory.

/** @import { Release, ReleaseFile } from "./types.js" */

export const ROOT = new URL("../", import.meta.url);
// These four names are shared with service-worker.js.
const CACHE = `belot:1:${ROOT.pathname}`;
const CURRENT = new URL("current-release", ROOT).href;
const ARRIVING = new URL("arriving-release", ROOT).href;
const keyOf = (/** @type {string} */ hash) => new URL(`kept/${hash}`, ROOT).href;

/** @type {Map<string, Blob>} */
const inMemory = new Map();

/**
 * Undefined if the cache is absent (plain HTTP), forbidden or full. It is opened anew each time,
 * because a handle to an evicted cache would go on working where nobody else can see it.
 * @template T
 * @param {(cache: Cache) => Promise<T>} use
 */
async function withCache(use) {
  try {
    return await use(await caches.open(CACHE));
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @param {Response} content
 */
async function put(key, content) {
  return (await withCache((cache) => cache.put(key, content).then(() => true))) ?? false;
}

/** In hex. @param {ArrayBuffer} content */
export async function sha256(content) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function cachedKeys() {
  return new Set((await withCache((cache) => cache.keys()))?.map((request) => request.url));
}

/**
 * @param {ReleaseFile} file
 * @param {ArrayBuffer} content
 */
export async function keep(file, content) {
  const headers = { "Content-Type": file.type ?? "application/octet-stream" };
  if (await put(keyOf(file.hash), new Response(content, { headers }))) inMemory.delete(file.hash);
  else inMemory.set(file.hash, new Blob([content]));
}

/** @param {ReleaseFile} file */
export async function read(file) {
  const fromCache = async (/** @type {Cache} */ cache) =>
    (await cache.match(keyOf(file.hash)))?.blob();
  return inMemory.get(file.hash) ?? withCache(fromCache);
}

/**
 * The parts of Python, each joined from its pieces; undefined if a piece is missing.
 * @param {Release} release
 * @param {(file: ReleaseFile) => Promise<Blob | undefined>} readPiece
 * @returns {Promise<Record<string, Blob> | undefined>}
 */
export async function readRuntime({ files, runtime }, readPiece = read) {
  const join = async (/** @type {[string, string[]]} */ [name, paths]) => {
    const pieces = await Promise.all(paths.map((path) => readPiece(files[path])));
    return pieces.every((piece) => piece !== undefined) ? [name, new Blob(pieces)] : undefined;
  };
  const parts = await Promise.all(Object.entries(runtime).map(join));
  return parts.every((part) => part !== undefined) ? Object.fromEntries(parts) : undefined;
}

/** @param {ReleaseFile} file */
export async function discard(file) {
  inMemory.delete(file.hash);
  await withCache((cache) => cache.delete(keyOf(file.hash)));
}

/** @param {ReleaseFile[]} files */
export async function notCached(files) {
  const keys = await cachedKeys();
  return files.filter((file) => !keys.has(keyOf(file.hash)));
}

/** @param {ReleaseFile[]} files */
export async function missing(files) {
  return (await notCached(files)).filter((file) => !inMemory.has(file.hash));
}

/** @returns {Promise<Release | undefined>} */
export function currentRelease() {
  return withCache(async (cache) => (await cache.match(CURRENT))?.json());
}

/**
 * The one write that switches releases. It is refused unless every file is in the cache.
 * @param {Release} release
 */
export async function makeCurrent(release) {
  if ((await notCached(Object.values(release.files))).length) return false;
  if (!(await put(CURRENT, new Response(JSON.stringify(release))))) return false;
  await withCache((cache) => cache.delete(ARRIVING));
  return true;
}

/**
 * Until a release is current, the service worker serves those of these files that have come.
 * @param {Pick<Release, "id" | "files">} release
 */
export function serveAsItArrives(release) {
  return put(ARRIVING, new Response(JSON.stringify(release)));
}

/** @param {Release[]} releases */
export async function keepOnly(releases) {
  const files = releases.flatMap((release) => Object.values(release.files));
  const wanted = new Set([CURRENT, ARRIVING, ...files.map((file) => keyOf(file.hash))]);
  for (const key of await cachedKeys()) {
    if (!wanted.has(key)) await withCache((cache) => cache.delete(key));
  }
}
