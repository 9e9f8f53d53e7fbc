// The player's choices, kept between visits (format: docs/formats.md).
import { PREFIX, readItem, writeItems } from "../storage/items.js";
import { replaceDamaged } from "../storage/set-aside.js";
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
  tips: true,
  fourColour: false,
  clockwise: false,
  reducedMotion: false,
};

/** @typedef {typeof DEFAULTS & {setup: unknown, group: unknown}} Settings Both are the engine's to read. */

/** @type {Record<string, string[]>} */
const CHOICES = { language: Object.keys(LANGUAGES), speed: Object.keys(SPEEDS) };

/** What the engine checks a backup's settings against. */
export const DISPLAY = { defaults: DEFAULTS, choices: CHOICES };

/** A damaged value falls back alone, and keys from a newer release are kept. @returns {Settings} */
export function storedSettings() {
  const stored = parsed() ?? {};
  for (const [key, fallback] of Object.entries(DEFAULTS)) {
    const isChoice = CHOICES[key]?.includes(String(stored[key])) ?? true;
    if (typeof stored[key] !== typeof fallback || !isChoice) stored[key] = fallback;
  }
  // With the key always there, settings that have no setup replace those that had one.
  return /** @type {Settings} */ ({ ...stored, setup: stored.setup, group: stored.group });
}

/** Null if they cannot be read. @returns {Record<string, unknown> | null} */
function parsed() {
  try {
    const stored = JSON.parse(readItem(KEY) ?? "{}");
    return stored?.constructor === Object ? stored : null;
  } catch {
    return null;
  }
}

/** Read it freely; change it through `changeSettings`. */
export const settings = storedSettings();

/** Writes only these, over whatever another tab has stored. @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  const merged = { ...storedSettings(), ...changes };
  if (parsed()) writeItems([[KEY, JSON.stringify(merged)]]);
  else replaceDamaged(KEY, JSON.stringify(merged));
  adopt(merged, changes.language);
}

/** After an import has changed them. */
export function reloadSettings() {
  adopt(storedSettings());
}

/** A tab keeps its own language, as it may not have the other's strings. @param {Settings} stored */
function adopt(stored, language = settings.language) {
  Object.assign(settings, stored, { language });
  markDocument();
}

addEventListener("storage", ({ key }) => {
  if (key === PREFIX + KEY) reloadSettings();
});

export function prefersStillness() {
  return settings.reducedMotion || matchMedia("(prefers-reduced-motion: reduce)").matches;
}

function markDocument() {
  const root = document.documentElement;
  root.lang = settings.language;
  root.dir = LANGUAGES[settings.language].direction;
  const manifest = document.querySelector('link[rel="manifest"]');
  manifest?.setAttribute("href", `manifest-${settings.language}.webmanifest`);
  root.classList.toggle("four-colour", settings.fourColour);
  root.classList.toggle("still", settings.reducedMotion);
}

markDocument();
