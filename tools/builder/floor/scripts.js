// Finds JavaScript that is too new, unless its file checks for the feature.
import { parse } from "acorn";
import { ancestor, full } from "acorn-walk";
import { data, featuresByName, missingFrom, missingFromAll } from "./support.js";

/** @import {AnyNode, MemberExpression} from "acorn" */
/** @import {Identifier} from "@mdn/browser-compat-data" */
/** @import {Finding} from "./support.js" */

const NEWEST_SYNTAX = 2023;
const { api, css, javascript } = data;
const GLOBALS = /** @type {Map<string, Identifier>} */ (
  new Map(Object.entries({ ...api, ...api.Window, ...javascript.builtins }))
);
// A type that is itself too new is reported where it is obtained, not at each of its methods.
const MEMBERS = featuresByName(
  [api, javascript.builtins, javascript.builtins.Intl]
    .flatMap(Object.values)
    .filter((type) => !missingFrom(type).length),
);
const INTERFACES = new Map(
  Object.entries({
    crypto: api.Crypto,
    document: api.Document,
    history: api.History,
    navigator: api.Navigator,
    performance: api.Performance,
    screen: api.Screen,
  }),
);
const GLOBAL_OBJECTS = ["window", "self", "globalThis"];

/** Throws a SyntaxError for syntax that is too new. @param {string} source */
export function parseScript(source) {
  return parse(source, { ecmaVersion: NEWEST_SYNTAX, sourceType: "module", locations: true });
}

/** The names that a script gives to its own methods and exports. @param {AnyNode} tree */
export function ownMembers(tree) {
  /** @type {string[]} */
  const names = [];
  full(tree, (node) => {
    if ("key" in node) names.push(nameOf(node.key));
    if (node.type === "FunctionDeclaration" && node.id) names.push(node.id.name);
  });
  return names;
}

/** @param {AnyNode} tree @param {Set<string>} ours every script's `ownMembers` */
export function checkScript(tree, ours) {
  const locals = declaredNames(tree);
  const checked = checkedNames(tree);
  /** @type {Finding[]} */
  const findings = [];
  /** @param {AnyNode} node @param {string} feature @param {string[]} missing */
  const note = (node, feature, missing) => {
    if (missing.length && !checked.has(feature))
      findings.push({ line: node.loc?.start.line ?? 0, feature, missing });
  };
  /** @param {MemberExpression} node @param {AnyNode | undefined} parent */
  const missingMember = (node, parent) => {
    const [owner, name] = [nameOf(node.object), nameOf(node.property)];
    if (node.object.type === "Identifier" && !locals.has(owner)) {
      if (GLOBAL_OBJECTS.includes(owner)) return missingFrom(GLOBALS.get(name));
      const known = INTERFACES.get(owner) ?? GLOBALS.get(owner);
      const member = known?.[`${name}_static`] ?? known?.[name];
      if (member) return missingFrom(member);
    }
    // The owner's type is unknown, so go by the method's name alone.
    const isCalled = parent?.type === "CallExpression" && parent.callee === node;
    return isCalled && !ours.has(name) ? missingFromAll(MEMBERS.get(name) ?? []) : [];
  };
  /** @param {AnyNode} node @param {string} text */
  const noteSelectors = (node, text) => {
    for (const [, name] of text.matchAll(/:([a-z-]+)\(/g))
      note(node, `:${name}`, missingFrom(css.selectors[name]));
  };
  ancestor(tree, {
    Identifier(node) {
      if (!locals.has(node.name)) note(node, node.name, missingFrom(GLOBALS.get(node.name)));
    },
    MemberExpression(node, _state, path) {
      if (!node.computed) note(node, nameOf(node.property), missingMember(node, path.at(-2)));
    },
    Literal: (node) => noteSelectors(node, String(node.value)),
    TemplateElement: (node) => noteSelectors(node, node.value.raw),
  });
  return findings;
}

/** @param {AnyNode} tree */
function declaredNames(tree) {
  const names = new Set();
  const add = (/** @type {AnyNode} */ node) => names.add(nameOf(node));
  // The walker calls a name that is being bound a VariablePattern, which its types leave out.
  ancestor(tree, /** @type {{}} */ ({ VariablePattern: add }));
  full(tree, (node) => "local" in node && add(node.local));
  return names;
}

/**
 * What a script tests: `"x" in a`, `typeof a.x`, `a.x?.()`, `if (a.x)`, `a.x && …`, `Boolean(a.x)`.
 * @param {AnyNode} tree
 */
function checkedNames(tree) {
  const names = new Set();
  full(tree, (node) => {
    if (node.type === "BinaryExpression" && node.operator === "in") names.add(nameOf(node.left));
    if (node.type === "UnaryExpression" && ["typeof", "!"].includes(node.operator))
      names.add(nameOf(node.argument));
    if (node.type === "IfStatement" || node.type === "ConditionalExpression")
      names.add(nameOf(node.test));
    if (node.type === "LogicalExpression") names.add(nameOf(node.left));
    if (node.type === "MemberExpression" && node.optional) names.add(nameOf(node.object));
    if (node.type === "CallExpression" && node.optional) names.add(nameOf(node.callee));
    if (node.type === "CallExpression" && nameOf(node.callee) === "Boolean" && node.arguments[0])
      names.add(nameOf(node.arguments[0]));
  });
  return names;
}

/** The last name in `a`, `a.b` or `"b"`; otherwise "". @param {AnyNode} node @returns {string} */
function nameOf(node) {
  if (node.type === "ChainExpression") return nameOf(node.expression);
  if (node.type === "MemberExpression") return nameOf(node.property);
  if (node.type === "Literal") return String(node.value);
  return node.type === "Identifier" ? node.name : "";
}
