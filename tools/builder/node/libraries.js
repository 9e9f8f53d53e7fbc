// Usage: libraries.js '{"name": "source", ...}' FOLDER. Bundles each source into FOLDER/name.js.
import { build } from "esbuild";

const [libraries, folder] = process.argv.slice(2);

/**
 * A directive must use the page's one copy of lit-html, not carry its own.
 * @type {import("esbuild").Plugin}
 */
const shareLit = {
  name: "share-lit",
  setup: (bundler) =>
    bundler.onResolve({ filter: /\/lit-html\.js$/ }, () => ({
      path: "./lit-html.js",
      external: true,
    })),
};

for (const [name, contents] of Object.entries(JSON.parse(libraries))) {
  await build({
    stdin: { contents, resolveDir: process.cwd() },
    outfile: `${folder}/${name}.js`,
    bundle: true,
    minify: true,
    format: "esm",
    target: ["chrome112", "firefox115", "safari16.4"],
    legalComments: "none", // The licences are shipped whole, in generated/licences/.
    plugins: [shareLit],
  });
}
