// The language to show until the player chooses one.
import { WAS_SERVED } from "../offline/status.js";
import { readItem, storedKeys, writeIfRoom } from "../storage/items.js";
import { LANGUAGES } from "../vendor/languages.js";

const KEY = "language";
const VERSION = "1 ";
const PERSIAN = /^(fa|prs)(-|$)/i;
const PERSIAN_ZONES = ["Asia/Tehran", "Iran", "Asia/Kabul"];

/** The link's, or else the one that this phone has been showing, or else a guess. */
export function firstLanguage() {
  const asked = new URLSearchParams(location.search).get("lang")?.toLowerCase().split("-")[0];
  const shown = readItem(KEY)?.slice(VERSION.length);
  const language = [asked, shown].find((code) => code && Object.hasOwn(LANGUAGES, code)) ?? guess();
  if (language !== shown) writeIfRoom(KEY, VERSION + language);
  return language;
}

function guess() {
  // The first release showed Persian, and kept no note of it.
  const hasTheGame = WAS_SERVED || storedKeys().length > 0;
  if (hasTheGame || navigator.languages.some((tag) => PERSIAN.test(tag))) return "fa";
  return PERSIAN_ZONES.includes(Intl.DateTimeFormat().resolvedOptions().timeZone) ? "fa" : "en";
}
