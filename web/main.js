import { SCREENS } from "./screens.js";
import { loadStrings } from "./shell/i18n.js";
import { startRouter } from "./shell/router.js";
import { startInBackground } from "./start.js";

await Promise.all([loadStrings("common"), loadStrings("device")]);
await startRouter(SCREENS);
startInBackground();
