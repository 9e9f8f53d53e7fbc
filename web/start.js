import { offerInstall } from "./home/install.js";
import { watchPersistence } from "./match/persistence.js";
import { watchSavesSetAside } from "./match/set-aside.js";
import { untilRetry } from "./offline/status.js";
import { currentScreen, reopen } from "./shell/router.js";
import {
  loadMatch,
  peekMatch,
  setMatchAside,
  stateOf,
  unarchivedMatches,
} from "./storage/saved-match.js";
import { showProblemsEverywhere } from "./ui/status-view.js";

/** Download the game, start the engine, and keep both fresh. Home does not wait for any of it. */
export async function startInBackground() {
  offerInstall();
  showProblemsEverywhere();
  watchPersistence();
  watchSavesSetAside();
  const saved = loadMatch();
  const modules = await Promise.all([
    import("./engine/ask.js"),
    import("./offline/updates.js"),
  ]).catch(() => {
    // A browser remembers a failed import until the page is loaded again.
    untilRetry("network").then(() => location.reload());
  });
  if (!modules) return;
  const [{ ask }, { keepFresh }] = modules;
  // Trying the save first means that a new match can never replace one that could not be read.
  // It also leaves the engine with the match replayed, so that Resume is instant.
  const answered = ask({ type: saved === null ? "ping" : "look" }, saved);
  keepFresh(isRestingOnHome);
  await answered.catch((error) => {
    if (!setMatchAside(error, saved)) throw error;
    if (isRestingOnHome()) reopen();
  });
  addEventListener("belot:screen", () => currentScreen() === "home" && archiveIfDue());
  // The table archives its own match, once the last trick has been seen.
  if (currentScreen() !== "table") archiveIfDue();
}

function isRestingOnHome() {
  return currentScreen() === "home" && !document.querySelector("dialog[open]");
}

async function archiveIfDue() {
  if (stateOf(peekMatch()) !== "unknown" && !unarchivedMatches().length) return;
  // If the code has not been downloaded, the match waits where it is.
  const archiver = await import("./match/archiving.js").catch(() => null);
  await archiver?.archiveFinished();
}
