// iOS makes no offer to install (see install.js), so there the button explains how.

import { setStatus } from "../offline/status.js";
import { isInstalled, isIos } from "../shell/device.js";
import { haveCome } from "../shell/screen-loader.js";

export function offerInstall() {
  // A browser inside another app has no service worker, and no Add to Home Screen.
  if (isIos() && "serviceWorker" in navigator && !isInstalled()) setStatus({ install: explain });
}

async function explain() {
  if (await haveCome("home/install-ios.js")) (await import("./install-ios.js")).explainInstall();
}
