// What the oldest supported browsers lack, according to MDN's compatibility data.
import { createRequire } from "node:module";

/** @import {CompatData, Identifier, SimpleSupportStatement} from "@mdn/browser-compat-data" */
/** @typedef {{line: number, feature: string, missing: string[]}} Finding */

/** @type {CompatData} */
export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const FLOOR = /** @type {const} */ ([
  ["chrome", 112],
  ["chrome_android", 112],
  ["firefox", 115],
  ["firefox_android", 115],
  ["safari", 16.4],
  ["safari_ios", 16.4],
]);

/**
 * The browsers that lack a feature. None, if MDN does not list it.
 * @param {Identifier | undefined} feature
 * @param {(prefix: string) => boolean} [isAlsoWritten] whether the source has a prefixed copy
 */
export function missingFrom(feature, isAlsoWritten = () => false) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  /** @param {SimpleSupportStatement} way @param {number} version */
  const works = (way, version) =>
    !way.flags &&
    !way.alternative_name &&
    (!way.prefix || isAlsoWritten(way.prefix)) &&
    release(way.version_added) <= version &&
    !(release(way.version_removed) <= version);
  return FLOOR.filter(
    ([browser, version]) => ![support[browser] ?? []].flat().some((way) => works(way, version)),
  ).map(([browser, version]) => `${data.browsers[browser].name} ${version}`);
}

/**
 * For a name that may mean any of several features: it passes if one of them does.
 * @param {Identifier[]} features
 */
export function missingFromAll(features) {
  const lists = features.map((feature) => missingFrom(feature));
  return lists.sort((one, other) => one.length - other.length)[0] ?? [];
}

/** Every feature down to `depth` levels below the roots, by name. @param {Identifier[]} roots */
export function featuresByName(roots, depth = 1, found = new Map()) {
  for (const [name, feature] of roots.flatMap(Object.entries)) {
    if (name === "__compat") continue;
    found.set(name, [...(found.get(name) ?? []), feature]);
    if (depth > 1) featuresByName([feature], depth - 1, found);
  }
  return /** @type {Map<string, Identifier[]>} */ (found);
}

/** NaN for "never" and "preview", so that no comparison holds. @param {unknown} version */
function release(version) {
  return Number.parseFloat(String(version).replace("≤", ""));
}
