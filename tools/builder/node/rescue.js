// Usage: rescue.js SOURCE FOLDER. Writes the service worker and the rescue script, each as one file.
import { build } from "esbuild";

const [source, folder] = process.argv.slice(2);
/** @type {import("esbuild").BuildOptions} */
const options = {
  absWorkingDir: source,
  outbase: ".",
  outdir: folder,
  bundle: true,
  charset: "utf8",
  minifyWhitespace: true,
  minifyIdentifiers: true,
};

await build({ ...options, entryPoints: ["./service-worker.js"], format: "iife" });
await build({ ...options, entryPoints: ["./offline/rescue.js"], format: "esm" });
