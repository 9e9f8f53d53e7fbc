// The player's choices, kept between visits (format: docs/formats.md).
import { PREFIX, readItem, writeItem } from "../storage/items.js";
import { LANGUAGES } from "../vendor/languages.js";
import { firstLanguage } from "./first-language.js";

const KEY = "settings";

export const SPEEDS = /** @type {Record<string, number>} */ ({ slow: 1.5, normal: 1, fast: 0.45 });

const DEFAULTS = {
  version: 1,
  language: firstLanguage(),
  speed: "normal",
  sound: true,
  speech: true,
  vibration: true,
  oneTap: false,
  playForced: false,
  aids: true,
  goneCards: false,
  coach: true,
  fourColour: false,
  clockwise: false,
  reducedMotion: false,
};

/** @typedef {typeof DEFAULTS & {setup: unknown, group: unknown}} Settings Both are the engine's to read. */

/** @type {Record<string, (value: string) => boolean>} */
const CHECKS = {
  language: (value) => Object.hasOwn(LANGUAGES, value),
  speed: (value) => Object.hasOwn(SPEEDS, value),
};

/** The one check of the display settings. A damaged value falls back alone, and keys from
 * a newer release are kept.
 * @param {string | null} text @returns {Settings} */
export function checkedSettings(text) {
  /** @type {Record<string, unknown>} */
  let stored = {};
  try {
    stored = { ...JSON.parse(text ?? "{}") };
  } catch {
    // Unreadable settings are the same as none.
  }
  for (const [key, fallback] of Object.entries(DEFAULTS)) {
    const isValid =
      typeof stored[key] === typeof fallback && (CHECKS[key]?.(String(stored[key])) ?? true);
    if (!isValid) stored[key] = fallback;
  }
  // With the key always there, settings that have no setup replace those that had one.
  return /** @type {Settings} */ ({ ...stored, setup: stored.setup, group: stored.group });
}

/** Read it freely; change it through `changeSettings`. */
export const settings = checkedSettings(readItem(KEY));

/** Writes only these, over whatever another tab has stored. @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  const merged = { ...checkedSettings(readItem(KEY)), ...changes };
  writeItem(KEY, JSON.stringify(merged));
  adopt(merged, changes.language);
}

/** A tab keeps its own language, as it may not have the other's strings. @param {Settings} stored */
function adopt(stored, language = settings.language) {
  Object.assign(settings, stored, { language });
  markDocument();
}

addEventListener("storage", ({ key }) => {
  if (key === PREFIX + KEY) adopt(checkedSettings(readItem(KEY)));
});

export function prefersStillness() {
  return settings.reducedMotion || matchMedia("(prefers-reduced-motion: reduce)").matches;
}

function markDocument() {
  const root = document.documentElement;
  root.lang = settings.language;
  root.dir = LANGUAGES[settings.language].direction;
  root.classList.toggle("four-colour", settings.fourColour);
  root.classList.toggle("still", settings.reducedMotion);
}

markDocument();
