// Shows one screen at a time, and owns the Back button. The place lives in history.state,
// so a reload returns to it and the address stays the same.

import { currentProblem, isArriving, sayIfOnItsWay } from "../offline/status.js";
import { holdsUnsaved } from "../storage/items.js";
import { ignoreDoubleTaps, noteSurfaceChange } from "./double-tap.js";
import { loadStrings, t } from "./i18n.js";
import { watchPresses } from "./last-press.js";
import { hush, toast } from "./live.js";

/** @typedef {{screen: string, params: any, depth: number, sheets: number}} Place */
/**
 * @typedef {object} Screen
 * @property {string[]} [strings] areas of locales/
 * @property {string[]} [styles] paths from the page, without .css
 * @property {(root: HTMLElement, params: any) => unknown} open may return a cleanup function
 */

const HOME = { screen: "home", params: {}, depth: 0, sheets: 0 };
const SCREEN_FOR_LINKS = "challenge";
// Other apps add fragments of their own.
const OUR_FRAGMENT = /^#v\d+\./;
// A step to an entry that the browser has dropped never arrives.
const STEP_TAKES_AT_MOST_MS = 2000;
const TABLE_TAKES_AT_MOST_MS = 15_000;

/** @type {Record<string, string>} */
let screenPaths = {};
/** @type {Place} */
let here = HOME;
/** @type {(() => void)[]} */
const sheetClosers = [];
/** @type {Map<string, Promise<unknown>>} */
const stylesheets = new Map();
/** @type {Set<string>} */
const failedScreens = new Set();
/** @type {unknown} */
let cleanup;
let visits = 0;
let isOpening = false;
/** A step back that has been asked for, and has not arrived. @type {{at: number, thenHome: boolean} | null} */
let step = null;

/** @param {Record<string, string>} paths of each screen's module, from the page */
export async function startRouter(paths) {
  screenPaths = paths;
  const place = await placeAfterReload();
  addEventListener("popstate", arrive);
  ignoreDoubleTaps();
  watchPresses();
  if (OUR_FRAGMENT.test(location.hash)) {
    // Home goes underneath a shared link, so that Back stays in the game.
    const link = location.href;
    history.replaceState(HOME, "", addressWithoutLink());
    return go(SCREEN_FOR_LINKS, { link });
  }
  return show(place);
}

/** A reload closes any sheets, so their history entries are stepped over. @returns {Promise<Place>} */
async function placeAfterReload() {
  const place = history.state ?? HOME;
  if (!place.sheets || history.length <= place.sheets) return place;
  history.go(-place.sheets);
  await new Promise((resolve) => addEventListener("popstate", resolve, { once: true }));
  return { ...place, depth: place.depth - place.sheets };
}

export function currentScreen() {
  return here.screen;
}

/** @param {string} screen @param {object} params must survive structured cloning */
export function go(screen, params = {}, { replace = false } = {}) {
  // A screen takes the history entry of the sheet it was opened from, or of a screen that is
  // still loading: a double tap must not leave two.
  if (!replace && !isOpening && sheetClosers.length === 0) {
    here = { ...here, depth: here.depth + 1 };
    history.pushState(here, "");
  }
  return show({ screen, params, depth: here.depth, sheets: 0 }, { isNew: true });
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
  step = { at: performance.now(), thenHome: false };
  noteSurfaceChange();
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

/** Gives a sheet its own history entry, so that Back closes it. @param {() => void} close */
export function pushDialog(close) {
  noteSurfaceChange();
  sheetClosers.push(close);
  here = { ...here, depth: here.depth + 1, sheets: sheetClosers.length };
  history.pushState(here, "");
}

/** @param {PopStateEvent} event */
function arrive({ state }) {
  const thenHome = step?.thenHome;
  step = null;
  if (!state) {
    const params = { link: location.href };
    const screen = OUR_FRAGMENT.test(location.hash) ? SCREEN_FOR_LINKS : HOME.screen;
    show({ screen, params, depth: here.depth + 1, sheets: 0 });
  } else if (state.depth < here.depth && here.depth - state.depth <= sheetClosers.length) {
    here = { ...state, params: here.params };
    history.replaceState(here, "");
    closeSheets(state.sheets);
  } else {
    show(state);
  }
  if (thenHome && here.depth > 0) home();
}

/** @param {Place} place */
async function show(place, { isNew = false } = {}) {
  const visit = ++visits;
  isOpening = isNew;
  here = { ...place, sheets: 0 };
  history.replaceState(here, "", addressWithoutLink());
  closeSheets(0);
  if (typeof cleanup === "function") cleanup();
  cleanup = undefined;
  hush();
  const screen = await sayIfOnItsWay(load(place)).catch((error) => {
    if (place.screen === HOME.screen) throw error;
    failedScreens.add(place.screen);
  });
  if (visit !== visits) return;
  isOpening = false;
  if (!screen) {
    toast(t("common.screenFailed"));
    return home();
  }
  const root = document.createElement("div");
  root.dataset.screen = place.screen;
  document.getElementById("screen")?.replaceChildren(root);
  document.title = t("common.title");
  scrollTo(0, 0);
  noteSurfaceChange();
  cleanup = screen.open(root, place.params);
  if (visit > 1) root.querySelector("h1")?.focus({ preventScroll: true });
  dispatchEvent(new Event("belot:screen"));
}

/** A module may choose its screen by the params. @param {Place} place @returns {Promise<Screen>} */
async function load({ screen: name, params }) {
  // A browser remembers a failed import until the page loads again, which would lose what is unsaved.
  if (failedScreens.has(name) && !holdsUnsaved() && (await fetch(screenPaths[name])).ok) {
    await new Promise(() => location.reload());
  }
  if (name === "table" && isArriving() && !currentProblem()) await tableFiles();
  const [module] = await Promise.all([
    import(`../${screenPaths[name]}`),
    name === HOME.screen || import("../vendor/more-icons.js"),
  ]);
  /** @type {Screen} */
  const screen = (await module.screenFor?.(params)) ?? module;
  const { strings = [], styles = [] } = screen;
  await Promise.all([...strings.map((area) => loadStrings(area)), ...styles.map(loadStyle)]);
  return screen;
}

/** They are the first to be downloaded, in one request, which beats asking for each by its name. */
function tableFiles() {
  const arrived = import("../offline/offline.js").then(({ arrival }) => arrival("table"));
  const patience = new Promise((resolve) => setTimeout(resolve, TABLE_TAKES_AT_MOST_MS));
  return Promise.race([arrived.catch(() => {}), patience]);
}

/** @param {string} name */
function loadStyle(name) {
  if (!stylesheets.has(name)) {
    const link = document.createElement("link");
    const loaded = new Promise((resolve, reject) => {
      link.onload = resolve;
      link.onerror = () => {
        stylesheets.delete(name);
        reject(new Error(`Could not load ${link.href}`));
      };
    });
    stylesheets.set(name, loaded);
    document.head.append(Object.assign(link, { rel: "stylesheet", href: `${name}.css` }));
  }
  return stylesheets.get(name);
}

/** @param {number} kept */
function closeSheets(kept) {
  noteSurfaceChange();
  for (const close of sheetClosers.splice(kept).reverse()) close();
}

function addressWithoutLink() {
  return location.pathname + location.search;
}
