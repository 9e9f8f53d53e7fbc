// Tells shell/boot.js if the game fails to start. The window's own errors would not do: they also come
// from scripts that a host or a browser adds to the page.

import("./main.js").catch(() => dispatchEvent(new Event("belot:unloaded")));
