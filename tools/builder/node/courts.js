// Usage: courts.js FOLDER. Writes the top half of each court figure as FOLDER/JH.svg and so on.
import { readFile, writeFile } from "node:fs/promises";

/** @typedef {{tag: string, attributes: Record<string, string | number>, children: Shape[]}} Shape */

const [folder] = process.argv.slice(2);
const PACKAGE = "node_modules/@letele/playing-cards/dist/index.esm.js";
// The figures fill a frame 164.8 wide and 260.8 high around the origin.
const CROP = "-82.4 -130.4 164.8 156";
// The deck's pure screen colours, as the table's lapis, madder, saffron and ink.
/** @type {Record<string, string>} */
const PALETTE = { "#44F": "#24468F", red: "#C8102E", "#FC4": "#F2B84B", "#000": "#16161D" };
const CAMEL_CASE_IN_SVG = ["viewBox", "preserveAspectRatio"];

/** The cards are React components; with this stand-in they return plain trees. */
const STAND_IN = `
  const _extends = Object.assign;
  const React = { createElement: (tag, attributes, ...children) =>
    ({ tag, attributes: attributes ?? {}, children: children.filter(Boolean) }) };`;

const source = STAND_IN + (await readFile(PACKAGE, "utf8")).replace(/^import .*$/gm, "");
const cards = await import(`data:text/javascript,${encodeURIComponent(source)}`);

for (const suit of "SHDC") {
  for (const rank of "JQK") {
    const card = cards[suit + rank.toLowerCase()]({});
    await writeFile(`${folder}/${rank}${suit}.svg`, markup(figure(card)));
  }
}

/**
 * The card without its paper, frame, pips and indices.
 * @param {Shape} card
 * @returns {Shape}
 */
function figure(card) {
  const [definitions, ...drawn] = card.children;
  const layers = drawn.filter((shape) => shape.attributes.width === 164.8);
  const used = references([...layers, ...definitions.children]);
  const needed = definitions.children.filter((shape) => used.has(`#${shape.attributes.id}`));
  return {
    tag: "svg",
    attributes: { xmlns: card.attributes.xmlns, viewBox: CROP },
    children: [{ ...definitions, children: needed }, ...layers],
  };
}

/**
 * @param {Shape[]} shapes
 * @returns {Set<unknown>}
 */
function references(shapes) {
  return new Set(shapes.flatMap((it) => [it.attributes.xlinkHref, ...references(it.children)]));
}

/**
 * @param {Shape} shape
 * @returns {string}
 */
function markup({ tag, attributes, children }) {
  const written = Object.entries(attributes).map(
    ([name, value]) => ` ${attributeName(name)}="${PALETTE[value] ?? value}"`,
  );
  return `<${tag}${written.join("")}>${children.map(markup).join("")}</${tag}>`;
}

/** @param {string} property */
function attributeName(property) {
  if (property === "xlinkHref") return "href";
  if (CAMEL_CASE_IN_SVG.includes(property)) return property;
  return property.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}
