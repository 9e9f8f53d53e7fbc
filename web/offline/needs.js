// Until a first visit has the whole game, whatever uses one of its files asks for it here first.
// A script must have come before it is imported, since a browser remembers a failed import.

import { RELEASE_ID } from "../storage/release-id.js";
import { currentRelease } from "./cache.js";
import { isAllHere, NotDownloaded, setStatus } from "./status.js";

/**
 * Settles once these files have come, with every script that they import. Rejects with NotDownloaded.
 * @param {string[]} paths from the page
 */
export async function need(...paths) {
  if (!isAllHere() && (await currentRelease())?.id === RELEASE_ID) setStatus({ isKept: true });
  if (isAllHere()) return;
  try {
    const { fetchNow } = await import("./offline.js");
    await fetchNow(paths);
  } catch (cause) {
    throw new NotDownloaded(paths.join(" "), { cause });
  }
}
