// Usage: app-icons.js SUN.svg JACK.svg FOLDER. Draws every icon that browsers and iOS ask for.
import { readFile, writeFile } from "node:fs/promises";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { sign } from "../../../web/cards/shapes.js";
import { palettePng } from "./palette-png.js";

const [sunFile, jackFile, folder] = process.argv.slice(2);
const [sun, jack] = await Promise.all([sunFile, jackFile].map((file) => readFile(file, "utf8")));
await initWasm(await readFile("node_modules/@resvg/resvg-wasm/index_bg.wasm"));

await writeFile(`${folder}/icon.svg`, favicon());
await render("icon-192.png", icon(104, 46), 192);
await render("icon-512.png", icon(104, 46), 512);
// The system cuts its own shape out of these two, so they fill the square. A maskable icon must
// also keep its subject inside the central circle, four fifths as wide.
await render("apple-touch-icon.png", icon(106, 0), 180);
await render("icon-maskable.png", icon(126, 0), 512);

/** The jack in a sun whose radius is 100, on lapis.
 * @param {number} reach from the middle to an edge @param {number} corner */
function icon(reach, corner) {
  const square = `x="${-reach}" y="${-reach}" width="${2 * reach}" height="${2 * reach}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${-reach} ${-reach} ${2 * reach} ${2 * reach}">
    <clipPath id="bust"><circle r="84"/><path d="M-100-100h200V0h-200z"/></clipPath>
    <rect ${square} rx="${corner}" fill="#1b3675"/>
    ${placed(sun, -100, -100, 200, 200)}
    <path d="${sign("H", -57, -8, 1.7)}" fill="#c8102e"/><path d="${sign("S", -53, 29, 1.25)}" fill="#16161d"/>
    <g clip-path="url(#bust)">${placed(jack, -68, -88, 144, 228)}</g>
  </svg>`;
}

/** A browser's tab has room for the face alone. */
function favicon() {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-35 -35 70 70">
    <clipPath id="tile"><rect x="-35" y="-35" width="70" height="70" rx="15"/></clipPath>
    <g clip-path="url(#tile)"><circle r="60" fill="#fbd982"/>${placed(jack, -46, -63, 96, 152)}</g>
  </svg>`;
}

/** @param {string} picture @param {number} x @param {number} y
 * @param {number} width @param {number} height */
function placed(picture, x, y, width, height) {
  return picture.replace("<svg ", `<svg x="${x}" y="${y}" width="${width}" height="${height}" `);
}

/**
 * @param {string} name
 * @param {string} svg
 * @param {number} width
 */
function render(name, svg, width) {
  const picture = new Resvg(svg, { fitTo: { mode: "width", value: width } }).render();
  return writeFile(`${folder}/${name}`, palettePng(picture.pixels, width));
}
