// One tab plays at a time.

import { t } from "../shell/i18n.js";
import { PREFIX } from "../storage/items.js";
import { confirmDialog } from "../ui/dialog.js";

const TABLE = `${PREFIX}table`;
// A page that is being reloaded needs a moment to let go.
const GRACE_MS = 400;

/**
 * @param {() => void} onLost Called when another tab takes over.
 * @returns {Promise<(() => void) | null>} Lets go of the table; null if the player leaves it to
 *   the other tab. Load the save only after this, as that tab may have played on.
 */
export async function claimTable(onLost) {
  try {
    return await lock({ signal: AbortSignal.timeout(GRACE_MS) }, onLost);
  } catch (error) {
    const busy = ["TimeoutError", "AbortError"].includes(/** @type {Error} */ (error).name);
    if (!busy) return claimWithoutLocks(onLost);
  }
  // A busy phone can run out of time with no other tab at all.
  const { held = [] } = await navigator.locks.query();
  if (held.some(({ name }) => name === TABLE) && !(await offerTakeOver())) return null;
  return lock({ steal: true }, onLost);
}

function offerTakeOver() {
  return confirmDialog(t("device.tab.title"), t("device.tab.text"), t("device.tab.take"));
}

/**
 * @param {LockOptions} options
 * @param {() => void} onLost
 * @returns {Promise<() => void>}
 */
function lock(options, onLost) {
  return new Promise((resolve, reject) => {
    let held = false;
    const hold = () =>
      new Promise((release) => {
        held = true;
        resolve(() => release(undefined));
      });
    navigator.locks
      .request(TABLE, options, hold)
      .catch((error) => (held ? onLost() : reject(error)));
  });
}

/**
 * Plain HTTP has no locks, so the tabs ask each other instead.
 * @param {() => void} onLost
 */
async function claimWithoutLocks(onLost) {
  const channel = new BroadcastChannel(TABLE);
  const release = () => channel.close();
  const busy = await new Promise((resolve) => {
    channel.onmessage = ({ data }) => data === "playing" && resolve(true);
    channel.postMessage("anyone?");
    setTimeout(resolve, GRACE_MS, false);
  });
  if (busy && !(await offerTakeOver())) {
    release();
    return null;
  }
  channel.postMessage("mine");
  channel.onmessage = ({ data }) => {
    if (data === "anyone?") channel.postMessage("playing");
    if (data !== "mine") return;
    release();
    onLost();
  };
  return release;
}
