import { offerInstall } from "./install.js";
import { untilRetry } from "./status.js";
import { showProblemsEverywhere } from "./status-view.js";

/** Download the game, start the engine, and keep both fresh. Home does not wait for any of it. */
export async function startPlatform() {
  offerInstall();
  showProblemsEverywhere();
  const modules = await Promise.all([import("./engine.js"), import("./offline.js")]).catch(
    async () => {
      // A browser remembers a failed import until the page is loaded again.
      await untilRetry("network");
      location.reload();
    },
  );
  if (!modules) return;
  const [{ ask }, { keepFresh }] = modules;
  const started = ask({ type: "ping" });
  keepFresh();
  await started;
}
