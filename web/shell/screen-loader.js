// Fetches a screen's code, words and styles.

import { currentProblem, isArriving } from "../offline/status.js";
import { holdsUnsaved } from "../storage/items.js";
import { loadStrings } from "./i18n.js";

/**
 * @typedef {object} Screen
 * @property {string[]} [strings] areas of locales/
 * @property {string[]} [styles] paths from the page, without .css
 * @property {(root: HTMLElement, params: any) => unknown} open may return a cleanup function
 */

const TABLE_TAKES_AT_MOST_MS = 15_000;

/** @type {Map<string, Promise<unknown>>} */
const stylesheets = new Map();
/** @type {Set<string>} */
const failedPaths = new Set();

/** A module that exports `screenFor` chooses its screen by the params.
 * @param {ScreenName} name @param {string} path of its module, from the page @param {unknown} params */
export async function loadScreen(name, path, params) {
  // A browser remembers a failed import until the page loads again, which would lose what is unsaved.
  if (failedPaths.has(path) && !holdsUnsaved() && (await fetch(path)).ok) {
    await new Promise(() => location.reload());
  }
  if (name === "table" && isArriving() && !currentProblem()) await tableFiles();
  try {
    const [module] = await Promise.all([
      import(`../${path}`),
      name === "home" || import("../vendor/more-icons.js"),
    ]);
    /** @type {Screen} */
    const screen = (await module.screenFor?.(params)) ?? module;
    const { strings = [], styles = [] } = screen;
    await Promise.all([...strings.map((area) => loadStrings(area)), ...styles.map(loadStyle)]);
    return screen;
  } catch (error) {
    failedPaths.add(path);
    throw error;
  }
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
