// Where each part of a backup is kept on the phone. belot/history/parts.py merges them.
import { replaceProgress, storedProgress } from "../daily/progress.js";
import { setLanguage } from "../shell/i18n.js";
import { changeSettings, checkedSettings, settings } from "../shell/settings.js";
import { readItem, writeItem } from "../storage/items.js";
import { clearMatch, loadMatch, saveMatch } from "../storage/saved-match.js";

/**
 * @typedef {object} Part
 * @property {() => string | null} read
 * @property {(text: string) => Promise<boolean>} keep false if it was not stored
 */

/** @type {Record<string, Part>} */
export const PARTS = {
  settings: {
    read: () => readItem("settings") && JSON.stringify(settings),
    keep: keepSettings,
  },
  lessons: storedAs("lessons"),
  ladder: storedAs("ladder"),
  live: { read: loadMatch, keep: keepLive },
  pad: storedAs("pad"),
  daily: { read: storedProgress, keep: replaceProgress },
  challenges: storedAs("challenges"),
  ledger: storedAs("ledger"),
};

export function storedParts() {
  return Object.fromEntries(Object.entries(PARTS).map(([name, part]) => [name, part.read()]));
}

/** @param {Record<string, string>} parts a file's */
export function sifted(parts) {
  return parts.settings ? { ...parts, settings: siftSettings(parts.settings) } : parts;
}

/** @param {string} key @returns {Part} */
function storedAs(key) {
  return { read: () => readItem(key), keep: async (text) => writeItem(key, text) };
}

/** @param {string} record empty if the match in play has ended */
async function keepLive(record) {
  if (record) return saveMatch(record);
  clearMatch();
  return true;
}

/** @param {string} text only the settings that change */
async function keepSettings(text) {
  const { language, ...others } = JSON.parse(text);
  changeSettings(others);
  if (language) await setLanguage(language);
  return true;
}

/** A bad display setting becomes null, which the engine reports. The setup is the engine's to check.
 * @param {string} text */
function siftSettings(text) {
  try {
    const offered = JSON.parse(text);
    for (const [name, checked] of Object.entries(checkedSettings(text))) {
      if (typeof checked !== "object" && name in offered && offered[name] !== checked)
        offered[name] = null;
    }
    return JSON.stringify(offered);
  } catch {
    return ""; // so that nothing unchecked is taken
  }
}
