// A release is the list of every file of the game, each named by its SHA-256.

import { ROOT } from "./cache.js";
import { Problem } from "./status.js";

/** @import { Release } from "./types.js" */

const PATIENCE_MS = 60_000;

/** The newest release on the host. @returns {Promise<Release>} */
export async function fetchRelease(address = "release.json") {
  const options = {
    cache: /** @type {const} */ ("no-cache"),
    signal: AbortSignal.timeout(PATIENCE_MS),
  };
  const response = await fetch(new URL(address, ROOT), options).catch(() => null);
  // The service worker answers 204 when the host is out of reach.
  if (response?.status !== 200) throw new Problem("network");
  const release = await response.json().catch((error) => {
    throw new Problem(error instanceof SyntaxError ? "damaged" : "network");
  });
  if (!(release?.id && release.files && release.runtime)) throw new Problem("damaged");
  return release;
}
