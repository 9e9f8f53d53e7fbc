// Shows one screen at a time, and owns the Back button. The place lives in history.state,
// so a reload returns to it and the address stays the same.

import { isAllHere, sayIfOnItsWay } from "../offline/status.js";
import { absentScreen } from "./absent-screen.js";
import { t } from "./i18n.js";
import { hush } from "./live.js";
import { loadScreen, sayNotDownloaded } from "./screen-loader.js";
import { screenGuard, watchTaps } from "./taps.js";

/** @typedef {{screen: ScreenName, params: unknown, depth: number, dialogs: number}} Place */

/** @type {Place} */
const HOME = { screen: "home", params: {}, depth: 0, dialogs: 0 };
// Other apps add fragments of their own.
const CHALLENGE_FRAGMENT = /^#v\d+\./;
// Offline, service-worker.js leads the guide's plain pages here.
const GUIDE_FRAGMENT = "#guide";
// A step to an entry that the browser has dropped never arrives.
const STEP_TAKES_AT_MOST_MS = 2000;

/** @type {Record<string, string>} */
let screenPaths = {};
/** @type {Place} */
let here = HOME;
/** @type {(() => void)[]} */
const dialogClosers = [];
/** @type {unknown} */
let cleanup;
let visits = 0;
let isOpening = false;
/** Counts the player's moves, so that a screen that comes late does not open over a later one. */
let wishes = 0;
let wasTouched = false;
/** A step back that has been asked for, and has not arrived. @type {{at: number, thenHome: boolean} | null} */
let step = null;

/** @param {Record<string, string>} paths of each screen's module, from the page */
export async function startRouter(paths) {
  screenPaths = paths;
  const place = await placeAfterReload();
  addEventListener("popstate", arrive);
  watchTaps(hasDialog);
  addEventListener("click", () => (wasTouched = true), { capture: true });
  const linked = linkedPlace();
  if (!linked) return show(place);
  // Home goes underneath a shared link, so that Back stays in the game.
  history.replaceState(HOME, "", addressWithoutLink());
  return enter(linked.screen, linked.params, false);
}

/** @returns {Pick<Place, "screen" | "params"> | undefined} */
function linkedPlace() {
  const { hash, href } = location;
  if (CHALLENGE_FRAGMENT.test(hash)) return { screen: "challenge", params: { link: href } };
  return hash === GUIDE_FRAGMENT ? { screen: "guide", params: {} } : undefined;
}

/** A reload closes any dialogs, so their history entries are stepped over. @returns {Promise<Place>} */
async function placeAfterReload() {
  const place = history.state ?? HOME;
  if (!place.dialogs || history.length <= place.dialogs) return place;
  history.go(-place.dialogs);
  await new Promise((resolve) => addEventListener("popstate", resolve, { once: true }));
  return { ...place, depth: place.depth - place.dialogs };
}

export function currentScreen() {
  return here.screen;
}

export function hasDialog() {
  return document.querySelector("dialog[open]") !== null;
}

/** Whether this screen is showing, with no dialog over it. @param {ScreenName} screen */
export function isInFront(screen) {
  return here.screen === screen && !hasDialog();
}

/**
 * The player stays where they are until the screen's files have come.
 * The params may be left out if the screen needs none. They must survive structured cloning.
 * @template {ScreenName} Name
 * @param {Name} screen
 * @param {{} extends ScreenParams[Name]
 *   ? [params?: ScreenParams[Name], how?: {replace?: boolean}]
 *   : [params: ScreenParams[Name], how?: {replace?: boolean}]} rest
 */
export async function go(screen, ...rest) {
  const [params = {}, { replace = false } = {}] = rest;
  // A screen that hands over by itself has nothing to stay on.
  const mayStay = !isAllHere() && (wasTouched || !replace);
  if (!mayStay || (await prepare(screen, params))) await enter(screen, params, replace);
}

/** Call it before giving anything up on the way to a screen. False if the screen's files have not
 * come, which the player is told, or if the player has moved on meanwhile.
 * @param {ScreenName} screen @param {unknown} params */
export async function prepare(screen, params = {}) {
  if (isAllHere()) return true;
  const wish = ++wishes;
  const loaded = await load(screen, params).catch(() => null);
  return wish === wishes && (loaded !== null || sayNotDownloaded());
}

/** @param {ScreenName} screen @param {unknown} params */
function load(screen, params) {
  return sayIfOnItsWay(loadScreen(screen, screenPaths[screen], params));
}

/** @param {ScreenName} screen @param {unknown} params @param {boolean} replace */
function enter(screen, params, replace) {
  // A screen takes the history entry of the dialog it was opened from, or of a screen that is
  // still loading: a double tap must not leave two.
  if (!replace && !isOpening && dialogClosers.length === 0) {
    here = { ...here, depth: here.depth + 1 };
    history.pushState(here, "");
  }
  return show({ screen, params, depth: here.depth, dialogs: 0 }, { isNew: true });
}

/** Never leaves the game, however often it is called. */
export function back() {
  if (isStepping()) return;
  if (here.depth > 0) stepBack(1);
  else if (here.screen !== HOME.screen) show(HOME);
}

export function home() {
  if (step && isStepping()) step.thenHome = true;
  // A browser keeps only so many entries, so the first may be gone.
  else if (here.depth > 0 && here.depth < history.length) stepBack(here.depth);
  else show(HOME);
}

/** @param {number} entries */
function stepBack(entries) {
  wishes++;
  step = { at: performance.now(), thenHome: false };
  screenGuard.noteChange();
  history.go(-entries);
}

function isStepping() {
  return step !== null && performance.now() - step.at < STEP_TAKES_AT_MOST_MS;
}

/** Opens the current screen afresh, as after a change of language. */
export function reopen() {
  return show(here);
}

/** Changes what a reload, or Back, will open this screen with. @param {object} params */
export function setParams(params) {
  here = { ...here, params };
  history.replaceState(here, "");
}

/** Gives a dialog its own history entry, so that Back closes it. @param {() => void} close */
export function pushDialog(close) {
  wishes++;
  screenGuard.noteChange();
  dialogClosers.push(close);
  here = { ...here, depth: here.depth + 1, dialogs: dialogClosers.length };
  history.pushState(here, "");
}

/** @param {PopStateEvent} event */
function arrive({ state }) {
  const thenHome = step?.thenHome;
  step = null;
  wishes++;
  if (!state) {
    show({ ...HOME, ...linkedPlace(), depth: here.depth + 1 });
  } else if (state.depth < here.depth && here.depth - state.depth <= dialogClosers.length) {
    here = { ...state, params: here.params };
    history.replaceState(here, "");
    closeDialogs(state.dialogs);
  } else {
    show(state);
  }
  if (thenHome && here.depth > 0) home();
}

/** @param {Place} place */
async function show(place, { isNew = false } = {}) {
  const visit = ++visits;
  wishes++;
  isOpening = isNew;
  here = { ...place, dialogs: 0 };
  history.replaceState(here, "", addressWithoutLink());
  closeDialogs(0);
  if (typeof cleanup === "function") cleanup();
  cleanup = undefined;
  hush();
  const screen = await load(place.screen, place.params).catch((error) => {
    if (place.screen === HOME.screen) throw error;
    return absentScreen({ retry: reopen, home });
  });
  if (visit !== visits) return;
  isOpening = false;
  // The browser's history may hold a screen of an earlier release.
  if (!(place.screen in screenPaths)) return home();
  wasTouched = false;
  const root = document.createElement("div");
  root.dataset.screen = place.screen;
  document.getElementById("screen")?.replaceChildren(root);
  document.title = t("common.title");
  scrollTo(0, 0);
  screenGuard.noteChange();
  cleanup = screen.open(root, place.params);
  if (visit > 1) root.querySelector("h1")?.focus({ preventScroll: true });
  dispatchEvent(new Event("belot:screen"));
}

/** @param {number} kept */
function closeDialogs(kept) {
  screenGuard.noteChange();
  for (const close of dialogClosers.splice(kept).reverse()) close();
}

function addressWithoutLink() {
  return location.pathname + location.search;
}
