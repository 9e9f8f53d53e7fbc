import { unsummarised } from "./engine/summaries.js";
import { offerInstall } from "./home/offer-install.js";
import { watchPersistence } from "./match/persistence.js";
import { hasMatchToFile, savedState } from "./match/saved.js";
import { watchSetAside } from "./match/set-aside.js";
import { untilRetry } from "./offline/status.js";
import { SCREENS } from "./screens.js";
import { currentScreen, isInFront } from "./shell/router.js";
import { loadScreen } from "./shell/screen-loader.js";
import { showProblemsEverywhere } from "./ui/status-view.js";

// A Home in another script has not needed it.
const CARD_FONT = "1em VazirmatnLatin";

/** Download the game, start the engine, and keep both fresh. Home does not wait for any of it. */
export async function startInBackground() {
  offerInstall();
  showProblemsEverywhere();
  watchPersistence();
  watchSetAside();
  const modules = await Promise.all([
    import("./engine/ask.js"),
    import("./offline/updates.js"),
  ]).catch(() => {
    // A browser remembers a failed import until the page is loaded again.
    untilRetry("network").then(() => location.reload());
  });
  if (!modules) return;
  const [{ ask, propose }, { keepFresh }] = modules;
  const examined = ask({ type: "examine_save" });
  keepFresh(() => isInFront("home"));
  await examined;
  // The next tap most likely opens the table. If it cannot be loaded, that tap will say so.
  if (isInFront("home")) prepareTable(propose).catch(() => {});
  const summarise = () => unsummarised().length && ask({ type: "summarise", keys: unsummarised() });
  addEventListener("belot:unsummarised", summarise);
  summarise();
  addEventListener("belot:screen", () => currentScreen() === "home" && archiveIfDue());
  // The table archives its own match, once the last trick has been seen.
  if (currentScreen() !== "table") archiveIfDue();
}

/** @param {typeof import("./engine/ask.js").propose} propose */
async function prepareTable(propose) {
  await loadScreen("table", SCREENS.table, {});
  if (!isInFront("home") || savedState() !== "unfinished") return;
  (await import("./cards/card.js")).preloadCourts();
  // The reply is not stored. The engine is then quicker to give it again.
  await Promise.all([document.fonts.load(CARD_FONT), propose({ type: "resume_match" }, null)]);
}

async function archiveIfDue() {
  if (!hasMatchToFile()) return;
  // If the code has not been downloaded, the match waits where it is.
  const archiver = await import("./match/archiving.js").catch(() => null);
  await archiver?.archiveFinished();
}
