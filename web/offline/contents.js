// Opens what came from the host, and lets in only the files that are exactly right.

import { discard, keep, read, sha256 } from "./cache.js";

/** @import { ReleaseFile } from "./types.js" */

/** @param {ArrayBuffer} received */
export async function gunzip(received) {
  const [first, second] = new Uint8Array(received);
  // A host that adds Content-Encoding has had the browser do it already.
  if (first !== 0x1f || second !== 0x8b) return received;
  const packed = /** @type {ReadableStream} */ (new Response(received).body);
  return new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/**
 * Keeps the files that `content` holds end to end. If any is wrong it keeps none, and says no.
 * @param {ReleaseFile[]} files
 * @param {ArrayBuffer} content
 */
export async function keepIfIntact(files, content) {
  let end = 0;
  const contents = files.map(({ size }) => {
    end += size;
    return content.slice(end - size, end);
  });
  const verdicts = await Promise.all(files.map((file, at) => isIntact(file, contents[at])));
  if (end !== content.byteLength || verdicts.includes(false)) return false;
  await Promise.all(files.map((file, at) => keep(file, contents[at])));
  return true;
}

/** Drops those that have gone bad in the cache, so that they are fetched again.
 * @param {ReleaseFile[]} files */
export async function discardDamaged(files) {
  for (const file of files) {
    const content = await read(file);
    if (!content || !(await isIntact(file, await content.arrayBuffer()))) await discard(file);
  }
}

/**
 * @param {ReleaseFile} file
 * @param {ArrayBuffer} content
 */
async function isIntact(file, content) {
  // Plain HTTP has no crypto.subtle. There, the pack's own checksum and the size must do.
  if (!crypto.subtle) return content.byteLength === file.size;
  return (await sha256(content)) === file.hash;
}
