// Fetches what the player has asked for ahead of its turn in the first download.

import * as cache from "./cache.js";
import { download } from "./download.js";
import { resumeIfStopped } from "./status.js";

/** @import { Release } from "./types.js" */

// As the build's minifier writes them.
const IMPORT = /\b(?:from|import)[ (]?"(\.[^"]+)"/g;

/** @type {Set<string>} Paths that have come, with all that they import. */
const fetched = new Set();

/** @param {Release} release whose table has come @param {string[]} paths */
export async function fetchAhead(release, paths) {
  const seen = new Set(fetched);
  for (let wanted = paths; wanted.length; ) {
    const level = [...new Set(wanted)].filter((path) => release.files[path] && !seen.has(path));
    for (const path of level) seen.add(path);
    const lacking = await cache.missing(level.map((path) => release.files[path]));
    if (lacking.length) await download(release, lacking).then(resumeIfStopped);
    wanted = (await Promise.all(level.map((path) => importsOf(release, path)))).flat();
  }
  for (const path of seen) fetched.add(path);
}

/** @param {Release} release @param {string} path */
async function importsOf({ files }, path) {
  // What Home and the table import has come with them.
  if (!path.endsWith(".js") || ["opening", "table"].includes(files[path].group ?? "")) return [];
  const script = (await (await cache.read(files[path]))?.text()) ?? "";
  const address = new URL(path, cache.ROOT);
  return [...script.matchAll(IMPORT)].map(([, named]) =>
    new URL(named, address).href.slice(cache.ROOT.href.length),
  );
}
