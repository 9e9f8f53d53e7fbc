import { loadStrings } from "./i18n.js";
import { startPlatform } from "./platform/start.js";
import { startRouter } from "./router.js";

await Promise.all([loadStrings("common"), loadStrings("platform")]);
await startRouter();
startPlatform();
