// Fetches the files that the cache lacks, and lets in only those that are exactly right.

import { XzReadableStream } from "../vendor/xz.js";
import * as cache from "./cache.js";
import { Problem } from "./status.js";

/** @import { ReleaseFile } from "./types.js" */

const AT_ONCE = 4;
// One bad file must not hold up the rest, and a dead link must not cost hundreds of requests.
const MOST_FAILURES_IN_A_ROW = 6;
// A link that crawls is fine. One that has gone silent is not.
const SILENCE_MS = 30_000;

/**
 * Tries every missing file, and goes round again for as long as a round brings some in.
 * @param {ReleaseFile[]} files
 * @param {(progress: {done: number, total: number}) => void} [onProgress] In packed bytes.
 */
export async function download(files, onProgress) {
  const distinct = [...new Map(files.map((file) => [file.hash, file])).values()];
  const total = packedBytes(distinct);
  let missing = await cache.missing(distinct);
  while (missing.length) {
    let done = total - packedBytes(missing);
    const advance = (/** @type {number} */ bytes) => {
      done += bytes;
      onProgress?.({ done, total });
    };
    advance(0);
    const problem = await round(missing, advance);
    const left = await cache.missing(distinct);
    if (left.length >= missing.length) throw problem ?? new Problem("network");
    missing = left;
  }
}

/**
 * @param {ReleaseFile} file
 * @param {ArrayBuffer} content
 */
export async function isIntact(file, content) {
  // Plain HTTP has no crypto.subtle. There, the pack's own checksum and the size must do.
  if (!crypto.subtle) return content.byteLength === file.size;
  const digest = await crypto.subtle.digest("SHA-256", content);
  const hex = Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0"));
  return hex.join("") === file.hash;
}

/** @param {ReleaseFile[]} files */
function packedBytes(files) {
  return files.reduce((sum, file) => sum + file.packed, 0);
}

/**
 * Returns the last problem, if there was one.
 * @param {ReleaseFile[]} files
 * @param {(bytes: number) => void} advance
 */
async function round(files, advance) {
  // One lane takes the big files, so a cut loses little; the others overlap many small ones.
  const queue = files.toSorted((a, b) => a.packed - b.packed);
  let failuresInARow = 0;
  /** @type {unknown} */
  let problem;
  const lane = async (/** @type {unknown} */ _, /** @type {number} */ index) => {
    while (queue.length && failuresInARow < MOST_FAILURES_IN_A_ROW) {
      const [file] = queue.splice(index ? 0 : -1, 1);
      try {
        await cache.keep(file, await unpack(file, await receive(file, advance)));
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
 */
async function receive(file, advance) {
  const abort = new AbortController();
  const watch = () => setTimeout(() => abort.abort(), SILENCE_MS);
  let watchdog = watch();
  try {
    const path = `packs/${file.hash}.${file.alias ?? file.pack}`;
    const response = await fetch(new URL(path, cache.ROOT), {
      signal: abort.signal,
      // Our cache keeps the file; a second copy in the HTTP cache would only fill the phone.
      cache: isSecureContext || suspect.has(file.hash) ? "no-store" : "default",
    });
    if (!response.ok || !response.body) throw new Problem("host");
    // With Content-Encoding more bytes may come out than went over the wire.
    let uncounted = file.packed;
    const counter = new TransformStream({
      transform(chunk, onward) {
        clearTimeout(watchdog);
        watchdog = watch();
        advance(Math.min(uncounted, chunk.length));
        uncounted = Math.max(0, uncounted - chunk.length);
        onward.enqueue(chunk);
      },
    });
    return await new Response(response.body.pipeThrough(counter)).arrayBuffer();
  } catch (error) {
    throw error instanceof Problem ? error : new Problem("network");
  } finally {
    clearTimeout(watchdog);
  }
}

/**
 * @param {ReleaseFile} file
 * @param {ArrayBuffer} received
 */
async function unpack(file, received) {
  const content = await inflate(file, received).catch((error) => {
    if (error instanceof WebAssembly.CompileError) throw new Problem("engine");
  });
  if (content && (await isIntact(file, content))) return content;
  suspect.add(file.hash);
  throw new Problem("damaged");
}

/**
 * @param {ReleaseFile} file
 * @param {ArrayBuffer} received
 */
async function inflate(file, received) {
  const packed = /** @type {ReadableStream} */ (new Response(received).body);
  if (file.pack === "xz") return new Response(new XzReadableStream(packed)).arrayBuffer();
  const [first, second] = new Uint8Array(received);
  // A host that adds Content-Encoding has had the browser do it already.
  if (first !== 0x1f || second !== 0x8b) return received;
  return new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
