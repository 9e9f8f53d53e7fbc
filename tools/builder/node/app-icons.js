// Usage: app-icons.js ICON.svg FOLDER. Renders every icon that the web manifest and iOS ask for.
import { readFile, writeFile } from "node:fs/promises";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const [source, folder] = process.argv.slice(2);
await initWasm(await readFile("node_modules/@resvg/resvg-wasm/index_bg.wasm"));

const rounded = await readFile(source, "utf8");
// The system cuts its own shape out of these two, so they fill the square. A maskable icon must
// also keep its subject inside the central circle, so it shows more of the carpet.
const square = rounded.replace(' clip-path="url(#corners)"', "");
const maskable = square.replace('viewBox="0 0 512 512"', 'viewBox="-56 -56 624 624"');

await writeFile(`${folder}/icon.svg`, rounded);
await render("icon-192.png", rounded, 192);
await render("icon-512.png", rounded, 512);
await render("icon-maskable.png", maskable, 512);
await render("apple-touch-icon.png", square, 180);

/**
 * @param {string} name
 * @param {string} svg
 * @param {number} width
 */
function render(name, svg, width) {
  const picture = new Resvg(svg, { fitTo: { mode: "width", value: width } }).render();
  return writeFile(`${folder}/${name}`, picture.asPng());
}
