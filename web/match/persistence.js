// A browser may clear a site's storage, unless it has agreed not to. It agrees more readily once
// the site is used or installed, so it is asked again then.

import { isInstalled } from "../shell/device.js";
import { dismissNotice, showNotice } from "../shell/notices.js";
import { currentScreen, go } from "../shell/router.js";
import { readItem, writeIfRoom } from "../storage/items.js";

// "1 refused" while the player has yet to be told, then "1 told". The number is the version.
const KEY = "persistence";
const [REFUSED, TOLD] = ["1 refused", "1 told"];
const NOTICE = "not-persistent";

export function watchPersistence() {
  addEventListener("appinstalled", askToPersist);
  // iOS has no such event.
  if (isInstalled()) askToPersist();
  addEventListener("belot:screen", warnOnHome);
  warnOnHome();
}

/** A match has been archived, so there is a history to lose. */
export async function askToKeepHistory() {
  if ((await askToPersist()) || readItem(KEY) === TOLD) return;
  writeIfRoom(KEY, REFUSED);
  warnOnHome();
}

async function askToPersist() {
  // Plain HTTP has no `navigator.storage`.
  const isGranted = await navigator.storage?.persist().catch(() => false);
  if (isGranted) {
    dismissNotice(NOTICE);
    if (readItem(KEY) === REFUSED) writeIfRoom(KEY, null);
  }
  return isGranted;
}

/** Only Home has room for the warning: on other screens it would cover a control. */
function warnOnHome() {
  if (currentScreen() !== "home") return dismissNotice(NOTICE);
  if (readItem(KEY) !== REFUSED) return;
  writeIfRoom(KEY, TOLD);
  const backUp = { name: "back-up", label: "common.backUp", run: () => go("backup") };
  showNotice(NOTICE, "common.notPersistent", backUp);
}
