// Offers to put the game on the home screen, where the browser can.

import { setStatus } from "../offline/status.js";

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  const install = () => {
    setStatus({ install: null }); // An offer can be used only once.
    /** @type {Event & {prompt(): void}} */ (event).prompt();
  };
  setStatus({ install });
});
addEventListener("appinstalled", () => setStatus({ install: null }));
