// Finds CSS that is too new. Whatever stands inside @supports has been checked by the browser.
import { parse, walk } from "css-tree";
import { data, featuresByName, missingFrom, missingFromAll } from "./support.js";

/** @import {CssNode, WalkContext} from "css-tree" */

const { properties, selectors, types, "at-rules": atRules } = data.css;
const FUNCTIONS = featuresByName([types], 3);
// A browser that ignores one of these has no use for it, or only looks a little plainer.
const HARMLESS =
  /^(-webkit-|cursor|field-sizing|font-family|forced-color-adjust|resize|scrollbar-|text-wrap)/;

/** @param {string} source @returns {import("./support.js").Finding[]} */
export function checkStyles(source) {
  /** @type {import("./support.js").Finding[]} */
  const findings = [];
  const tree = parse(source, { positions: true, parseCustomProperty: true });
  walk(tree, function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    if (node.type === "Declaration" && HARMLESS.test(node.property)) return walk.skip;
    const [feature, missing] = judge(node, this) ?? ["", []];
    if (missing.length) findings.push({ line: node.loc?.start.line ?? 0, feature, missing });
    return undefined;
  });
  return findings;
}

/** @param {CssNode} node @param {WalkContext} within @returns {[string, string[]] | undefined} */
function judge(node, within) {
  const property = (node.type === "Declaration" ? node : within.declaration)?.property ?? "";
  /** @param {string} prefix */
  const hasCopy = (prefix) =>
    within.block?.children.some(
      (other) => other.type === "Declaration" && other.property === prefix + property,
    ) ?? false;
  switch (node.type) {
    case "Atrule":
      return [`@${node.name}`, missingFrom(atRules[node.name])];
    case "Feature":
      return [node.name, missingFrom(atRules.media[node.name])];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      if (node.name.startsWith("-")) return undefined; // meant for one browser only
      return [`:${node.name}`, missingFrom(selectors[node.name])];
    case "Rule":
    case "Raw": // how the parser returns a nested rule that does not begin with &
      return within.rule && !within.declaration
        ? ["nesting", missingFrom(selectors.nesting)]
        : undefined;
    case "Declaration":
      return [property, missingFrom(properties[property], hasCopy)];
    case "Identifier":
      if (node.name === "from" && within.function)
        return ["relative colours", missingFrom(types.color.rgb.relative_syntax)];
      // Where the property itself needs a prefix, that is reported once, above.
      return [
        `${property}: ${node.name}`,
        missingFrom(properties[property]?.[node.name], () => true),
      ];
    case "Function":
      return [`${node.name}()`, missingFromAll(FUNCTIONS.get(node.name) ?? [])];
    case "Dimension":
      return [node.unit, missingFrom(types.length[node.unit])];
    default:
      return undefined;
  }
}
