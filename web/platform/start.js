import { reopen } from "../router.js";
import { offerInstall } from "./install.js";
import { loadMatch, setMatchAside } from "./save.js";
import { untilRetry } from "./status.js";
import { showProblemsEverywhere } from "./status-view.js";

/** Download the game, start the engine, and keep both fresh. Home does not wait for any of it. */
export async function startPlatform() {
  offerInstall();
  showProblemsEverywhere();
  const saved = loadMatch();
  const modules = await Promise.all([import("./engine.js"), import("./updates.js")]).catch(() => {
    // A browser remembers a failed import until the page is loaded again.
    untilRetry("network").then(() => location.reload());
  });
  if (!modules) return;
  const [{ ask }, { isRestingOnHome, keepFresh }] = modules;
  // Trying the save first means that a new match can never replace one that could not be read.
  // It also leaves the engine with the match replayed, so that Resume is instant.
  const answered = ask({ type: saved === null ? "ping" : "look" }, saved);
  keepFresh();
  await answered.catch((error) => {
    if (!setMatchAside(error, saved)) throw error;
    if (isRestingOnHome()) reopen();
  });
}
