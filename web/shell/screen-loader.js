// Fetches a screen's code, words and styles.

import { need } from "../offline/needs.js";
import { NotDownloaded, sayIfOnItsWay } from "../offline/status.js";
import { holdsUnsaved } from "../storage/items.js";
import { hasArea, language, loadStrings, t } from "./i18n.js";
import { toast } from "./live.js";

/**
 * @typedef {object} Screen
 * @property {string[]} [strings] areas of locales/
 * @property {string[]} [styles] paths from the page, without .css
 * @property {string[]} [files] any others that it cannot open without
 * @property {(root: HTMLElement, params: any) => unknown} open may return a cleanup function
 */

/** @type {Screen} */
const AFRESH = { open: () => location.reload() };

/** @type {Map<string, Promise<unknown>>} */
const stylesheets = new Map();
/** @type {Set<string>} */
const failedPaths = new Set();

/** Rejects with NotDownloaded. A module that exports `screenFor` chooses its screen by the params.
 * @param {ScreenName} name @param {string} path of its module, from the page @param {unknown} params */
export async function loadScreen(name, path, params) {
  // Home is drawn before there is a downloader.
  const bring = name === "home" ? () => {} : need;
  try {
    await bring(path);
    // A browser remembers a failed import until the page loads again, which would lose what is unsaved.
    if (failedPaths.has(path) && !holdsUnsaved() && (await fetch(path)).ok) return AFRESH;
    const screen = await importScreen(name, path, params);
    const { strings = [], styles = [], files = [] } = screen;
    // A change of language brings the strings in use by itself.
    const words = strings.filter((area) => !hasArea(area)).map(stringsFile);
    await bring(...words, ...styles.map((style) => `${style}.css`), ...files);
    await Promise.all([...strings.map((area) => loadStrings(area)), ...styles.map(loadStyle)]);
    return screen;
  } catch (cause) {
    throw new NotDownloaded(path, { cause });
  }
}

/** For a control that needs files of its own. If they do not come, the player is told.
 * @param {string[]} paths from the page */
export function haveCome(...paths) {
  return sayIfOnItsWay(need(...paths)).then(() => true, sayNotDownloaded);
}

export function sayNotDownloaded() {
  toast(t("common.screenFailed"));
  return false;
}

/** @param {string} area */
function stringsFile(area) {
  return `locales/${language()}/${area}.json`;
}

/** @param {ScreenName} name @param {string} path @param {unknown} params @returns {Promise<Screen>} */
async function importScreen(name, path, params) {
  try {
    const [module] = await Promise.all([
      import(`../${path}`),
      name === "home" || import("../vendor/more-icons.js"),
    ]);
    return (await module.screenFor?.(params)) ?? module;
  } catch (error) {
    if (!(error instanceof NotDownloaded)) failedPaths.add(path);
    throw error;
  }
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
