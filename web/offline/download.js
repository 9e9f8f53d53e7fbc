// Fetches the files that the cache lacks: singly, or in their group's bundle if that costs less.

import { XzReadableStream } from "../vendor/xz.js";
import * as cache from "./cache.js";
import { gunzip, keepIfIntact } from "./contents.js";
import { Problem } from "./status.js";

/** @import { Release, ReleaseFile } from "./types.js" */
/** @typedef {{pack: ReleaseFile, holds: ReleaseFile[]}} Parcel What one request brings. */

const AT_ONCE = 4;
// One bad file must not hold up the rest, and a dead connection must not cost hundreds of requests.
const MOST_FAILURES_IN_A_ROW = 6;
// A connection that crawls is fine. One that has gone silent is not.
export const SILENCE_MS = 30_000;
// What a request costs beyond its body, roughly.
const REQUEST_BYTES = 500;

/**
 * Tries every missing file, and goes round again for as long as a round brings some in.
 * @param {Release} release
 * @param {ReleaseFile[]} files
 * @param {(progress: {done: number, total: number}) => void} [onProgress] In packed bytes.
 */
export async function download(release, files, onProgress) {
  const total = cost(release, files);
  let missing = await cache.missing(files);
  let { bundles } = release;
  while (missing.length) {
    const parcels = plan({ ...release, bundles }, missing);
    let done = total - packedBytes(parcels);
    const silence = new AbortController();
    let watchdog = 0;
    const advance = (/** @type {number} */ bytes) => {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => silence.abort(), SILENCE_MS);
      done += bytes;
      onProgress?.({ done: Math.max(0, done), total });
    };
    advance(0);
    const problem = await round(parcels, advance, silence.signal);
    clearTimeout(watchdog);
    const left = await cache.missing(files);
    if (left.length >= missing.length) {
      // The host may have lost or spoilt only the bundle.
      const isConnected = problem instanceof Problem && problem.cause !== "network";
      if (isConnected && parcels.some(({ holds }) => holds.length > 1)) bundles = undefined;
      else throw problem ?? new Problem("network");
    }
    missing = left;
  }
}

/**
 * The bytes that it takes to download all of these.
 * @param {Release} release
 * @param {ReleaseFile[]} files
 */
export function cost(release, files) {
  return packedBytes(plan(release, files));
}

/**
 * @param {Release} release
 * @param {ReleaseFile[]} wanted
 * @returns {Parcel[]}
 */
function plan({ files, bundles = {} }, wanted) {
  const distinct = new Map(wanted.map((file) => [file.hash, file]));
  let parcels = [...distinct.values()].map((file) => ({ pack: file, holds: [file] }));
  for (const [group, pack] of Object.entries(bundles)) {
    const spared = parcels.filter((parcel) => parcel.pack.group === group);
    if (packedBytes(spared) + REQUEST_BYTES * (spared.length - 1) <= pack.packed) continue;
    const holds = Object.values(files).filter((file) => file.group === group);
    parcels = [...parcels.filter((parcel) => !spared.includes(parcel)), { pack, holds }];
  }
  return parcels;
}

/** @param {Parcel[]} parcels */
function packedBytes(parcels) {
  return parcels.reduce((sum, { pack }) => sum + pack.packed, 0);
}

/**
 * Returns the last problem, if there was one.
 * @param {Parcel[]} parcels
 * @param {(bytes: number) => void} advance
 * @param {AbortSignal} signal
 */
async function round(parcels, advance, signal) {
  // One lane takes the big files, so a cut loses little; the others overlap many small ones.
  const queue = parcels.toSorted((a, b) => a.pack.packed - b.pack.packed);
  let failuresInARow = 0;
  /** @type {unknown} */
  let problem;
  const lane = async (/** @type {unknown} */ _, /** @type {number} */ index) => {
    while (queue.length && failuresInARow < MOST_FAILURES_IN_A_ROW) {
      const [parcel] = queue.splice(index ? 0 : -1, 1);
      try {
        await unpack(parcel, await receive(parcel.pack, advance, signal));
        failuresInARow = 0;
      } catch (error) {
        problem = error;
        failuresInARow += 1;
      }
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, lane));
  return problem;
}

/** @type {Set<string>} Hashes of files that came damaged, which the HTTP cache may now hold. */
const suspect = new Set();

/**
 * @param {ReleaseFile} file
 * @param {(bytes: number) => void} advance
 * @param {AbortSignal} signal
 */
async function receive(file, advance, signal) {
  try {
    const path = `packs/${file.hash}.wasm`;
    const response = await fetch(new URL(path, cache.ROOT), {
      signal,
      // Our cache keeps the file; a second copy in the HTTP cache would only fill the phone.
      cache: isSecureContext || suspect.has(file.hash) ? "no-store" : "default",
    });
    if (!response.ok || !response.body) throw new Problem("host");
    // With Content-Encoding more bytes may come out than went over the wire.
    let uncounted = file.packed;
    const counter = new TransformStream({
      transform(chunk, onward) {
        advance(Math.min(uncounted, chunk.length));
        uncounted = Math.max(0, uncounted - chunk.length);
        onward.enqueue(chunk);
      },
    });
    return await new Response(response.body.pipeThrough(counter)).arrayBuffer();
  } catch (error) {
    throw error instanceof Problem ? error : new Problem("network");
  }
}

/**
 * @param {Parcel} parcel
 * @param {ArrayBuffer} received
 */
async function unpack({ pack, holds }, received) {
  const content = await (pack.pack === "xz" ? unxz : gunzip)(received).catch((error) => {
    if (error instanceof WebAssembly.CompileError) throw new Problem("engine");
  });
  if (content && (await keepIfIntact(holds, content))) return;
  suspect.add(pack.hash);
  throw new Problem("damaged");
}

/** @param {ArrayBuffer} received */
async function unxz(received) {
  const packed = /** @type {ReadableStream} */ (new Response(received).body);
  return new Response(new XzReadableStream(packed)).arrayBuffer();
}
