// Offers to put the game on the home screen, where the browser can.

import { setStatus } from "../offline/status.js";
import { isInstalled, isIos } from "../shell/device.js";

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  const install = () => {
    setStatus({ install: null }); // An offer can be used only once.
    /** @type {Event & {prompt(): void}} */ (event).prompt();
  };
  setStatus({ install });
});
addEventListener("appinstalled", () => setStatus({ install: null }));

/** iOS makes no offer of its own, so there the button explains how. */
export function offerInstall() {
  // A browser inside another app has no service worker, and no Add to Home Screen.
  if (isIos() && "serviceWorker" in navigator && !isInstalled()) {
    setStatus({ install: async () => (await import("./install-ios.js")).explainInstall() });
  }
}
