// Words and numbers in the player's language. Strings live in locales/<language>/<area>.json.
// In a string, {points} is a value, and {points|one:point|other:points} is the form that suits it.

import { LANGUAGES } from "../vendor/languages.js";
import { html } from "../vendor/lit-html.js";
import { changeSettings, settings } from "./settings.js";

/** @typedef {Record<string, unknown>} Params */

const CODES = Object.keys(LANGUAGES);
/** @type {Record<string, Record<string, string>>} */
const strings = Object.fromEntries(CODES.map((code) => [code, {}]));
/** @type {Record<string, Set<string>>} */
const loadedAreas = Object.fromEntries(CODES.map((code) => [code, new Set()]));
/** @type {Record<string, Intl.NumberFormat>} */
const numberFormats = {};
/** @type {Record<string, Intl.PluralRules>} */
const pluralRules = {};

export function language() {
  return settings.language;
}

/** @param {string} area */
export async function loadStrings(area, code = language()) {
  if (loadedAreas[code].has(area)) return;
  const response = await fetch(`locales/${code}/${area}.json`);
  Object.assign(strings[code], await response.json());
  loadedAreas[code].add(area);
}

/** Switches only once every string in use has arrived. @param {string} code */
export async function setLanguage(code) {
  await Promise.all([...loadedAreas[language()]].map((area) => loadStrings(area, code)));
  changeSettings({ language: code });
}

/** @param {number} value */
export function num(value) {
  numberFormats[language()] ??= new Intl.NumberFormat(language(), { useGrouping: false });
  return numberFormats[language()].format(value);
}

/** @param {string} key */
export function hasString(key) {
  return key in strings[language()];
}

/** A group of an area's strings, by the rest of their keys.
 * @param {string} area @param {string} group */
export function stringsUnder(area, group) {
  const prefix = `${area}.${group}.`;
  const found = Object.entries(strings[language()]).filter(([key]) => key.startsWith(prefix));
  return Object.fromEntries(found.map(([key, text]) => [key.slice(prefix.length), text]));
}

/** Plain text, for attributes and the live region. @param {string} key @param {Params} params */
export function t(key, params = {}) {
  return fill(key, params, (value) => value).join("");
}

/** Content for a template. Text is isolated, so that a name cannot turn the sentence round.
 * @param {string} key @param {Params} params */
export function say(key, params = {}) {
  return fill(key, params, (value) =>
    typeof value === "string" ? html`<bdi>${value}</bdi>` : value,
  );
}

/** @param {string} key @param {Params} params @param {(value: unknown) => unknown} wrap */
function fill(key, params, wrap) {
  if (!hasString(key)) console.error(`Missing string: ${key}`);
  return (strings[language()][key] ?? key).split(/\{(\w+(?:\|[^{}]+)?)\}/).map((part, place) => {
    if (place % 2 === 0) return part;
    const [name, ...forms] = part.split("|");
    const value = params[name];
    if (forms.length) return plural(Number(value), forms);
    return typeof value === "number" ? num(value) : wrap(value);
  });
}

/** @param {number} count @param {string[]} forms Each a category and its words, as "one:point". */
function plural(count, forms) {
  const words = Object.fromEntries(forms.map((form) => form.split(/:(.*)/)));
  pluralRules[language()] ??= new Intl.PluralRules(language());
  return words[pluralRules[language()].select(count)] ?? words.other;
}

/** What <bdi> does, for a name or a quotation inside plain text. @param {string} text */
export function isolated(text) {
  return `\u2068${text}\u2069`;
}
