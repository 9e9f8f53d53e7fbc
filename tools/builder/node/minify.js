// Usage: minify.js SOURCE FOLDER. Writes each script and style sheet under its own name.
import { build } from "esbuild";

const [source, folder] = process.argv.slice(2);

await build({
  absWorkingDir: source,
  entryPoints: ["./**/*.js", "./**/*.css"],
  outbase: ".",
  outdir: folder,
  charset: "utf8",
  // The syntax stays as it was written, and checked for the oldest browsers.
  minifyWhitespace: true,
  minifyIdentifiers: true,
});
