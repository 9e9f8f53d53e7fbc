// The language to show until the player chooses one.
import { WAS_SERVED } from "../offline/status.js";
import { readItem, storedKeys, writeIfRoom } from "../storage/items.js";
import { LANGUAGES } from "../vendor/languages.js";

const KEY = "language";
const VERSION = "1 ";
const CODES = Object.keys(LANGUAGES);

/** The link's, or else the one that this phone has been showing, or else a guess. */
export function firstLanguage() {
  const asked = languageOf(new URLSearchParams(location.search).get("lang") ?? "");
  const shown = readItem(KEY)?.slice(VERSION.length);
  const language = [asked, shown].find((code) => code && Object.hasOwn(LANGUAGES, code)) ?? guess();
  if (language !== shown) writeIfRoom(KEY, VERSION + language);
  return language;
}

function guess() {
  // The first release showed Persian, and kept no note of it.
  if (WAS_SERVED || storedKeys().length > 0) return "fa";
  const listed = navigator.languages.map(languageOf).filter(Boolean);
  if (listed[0] && listed[0] !== "en") return listed[0];
  // Many phones are left in English by people who would rather read something else.
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const isLikely = (/** @type {string} */ code) =>
    LANGUAGES[code].timeZones?.includes(timeZone) ||
    (LANGUAGES[code].beatsEnglish && listed.includes(code));
  return CODES.find(isLikely) ?? "en";
}

/** Ours for a tag such as "fr-CA", if we have it. @param {string} tag */
function languageOf(tag) {
  const [base] = tag.toLowerCase().split("-");
  return CODES.find((code) => code === base || LANGUAGES[code].alsoTagged?.includes(base));
}
