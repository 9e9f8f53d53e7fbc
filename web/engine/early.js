// On a return visit shell/boot.js loads this first, so that Python starts while Home is still drawing.

import { ask } from "./ask.js";

ask({ type: "ping" });
