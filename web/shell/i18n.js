// Words and numbers in the player's language. Strings live in locales/<language>/<area>.json.
// In a string, {points} is a value, and {points|one:point|other:points} is the form that suits it.
// {le card} is a value after the word that the language's grammar calls "le": "la dame", "l’as".

import { GRAMMAR } from "../vendor/grammar.js";
import { LANGUAGES } from "../vendor/languages.js";
import { html } from "../vendor/lit-html.js";
import { changeSettings, settings } from "./settings.js";

/** @typedef {Record<string, unknown>} Params */

const HOLE = /\{((?:\w+ )?\w+(?:\|[^{}]+)?)\}/;
const CODES = Object.keys(LANGUAGES);
/** @type {Record<string, Record<string, string>>} */
const strings = Object.fromEntries(CODES.map((code) => [code, {}]));
/** @type {Record<string, Set<string>>} */
const loadedAreas = Object.fromEntries(CODES.map((code) => [code, new Set()]));
/** @type {Record<string, Intl.NumberFormat>} */
const numberFormats = {};
/** @type {Record<string, Intl.PluralRules>} */
const pluralRules = {};
let lastChosen = "";

export function language() {
  return settings.language;
}

/** What its language.json says of the player's language. */
export function customs() {
  return LANGUAGES[language()];
}

/** @param {string} area */
export function hasArea(area) {
  return loadedAreas[language()].has(area);
}

/** @param {string} area */
export async function loadStrings(area, code = language()) {
  if (loadedAreas[code].has(area)) return;
  const response = await fetch(`locales/${code}/${area}.json`);
  Object.assign(strings[code], await response.json());
  loadedAreas[code].add(area);
}

/** Switches only once every string in use has arrived, unless another has been chosen since.
 * Gives whether that changed the language.
 * @param {string} code */
export async function setLanguage(code) {
  lastChosen = code;
  const lacking = () => [...loadedAreas[language()]].filter((area) => !loadedAreas[code].has(area));
  // On a slow link, the player may open more screens meanwhile.
  while (lacking().length) await Promise.all(lacking().map((area) => loadStrings(area, code)));
  if (lastChosen !== code) return false;
  const isNew = code !== language();
  changeSettings({ language: code });
  return isNew;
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
  return (strings[language()][key] ?? key).split(HOLE).flatMap((part, place) => {
    if (place % 2 === 0) return [part];
    const [hole, ...forms] = part.split("|");
    const [name, word] = hole.split(" ").reverse();
    const value = params[name];
    if (forms.length) return [plural(Number(value), forms)];
    const shown = typeof value === "number" ? num(value) : wrap(value);
    return word ? [agreeing(word, String(value)), shown] : [shown];
  });
}

/** The form of `word` that goes before `text`, with any space. @param {string} word @param {string} text */
function agreeing(word, text) {
  const rules = GRAMMAR[language()][word.toLowerCase()];
  const bare = text.replace(/\p{Cf}/gu, "");
  const [, form] = rules.find(([start]) => new RegExp(`^(?:${start})`, "i").test(bare)) ?? [];
  return word === word.toLowerCase() ? form : form[0].toUpperCase() + form.slice(1);
}

/** @param {number} count @param {string[]} forms Each a category and its words, as "one:point". */
function plural(count, forms) {
  const words = Object.fromEntries(forms.map((form) => form.split(/:(.*)/)));
  pluralRules[language()] ??= new Intl.PluralRules(language());
  return words[pluralRules[language()].select(count)] ?? words.other;
}

/** A line that leaves the page, so that it keeps its order in a box of the other direction.
 * @param {string} line */
export function withDirection(line) {
  return customs().direction === "rtl" ? `\u202b${line}\u202c` : line;
}

/** What <bdi> does, for a name or a quotation inside plain text. @param {string} text */
export function isolated(text) {
  return `\u2068${text}\u2069`;
}
