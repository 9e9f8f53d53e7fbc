// Starts the game, and tells shell/boot.js if that fails. The window's own errors would not do: they
// also come from scripts that a host or a browser adds to the page.

// The browser may offer to install before the rest has come.
import "./home/install.js";
import { fetchOpening } from "./offline/opening.js";
import { firstLanguage } from "./shell/first-language.js";

fetchOpening(firstLanguage())
  .then(() => import("./main.js"))
  .catch(() => dispatchEvent(new Event("belot:unloaded")));
