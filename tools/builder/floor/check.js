// Usage: check.js [FILE...]. Fails on JavaScript or CSS that the oldest supported browsers lack.
// With no files it checks all of web/ but vendor/. See docs/development.md.
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { checkScript, ownMembers, parseScript } from "./scripts.js";
import { checkStyles } from "./styles.js";

function gameFiles() {
  const inWeb = readdirSync("web", { recursive: true, encoding: "utf8" });
  // The service worker lies beside web/.
  const paths = [...readdirSync("."), ...inWeb.map((name) => join("web", name))];
  return paths.filter((path) => /\.(js|css)$/.test(path) && !path.split(sep).includes("vendor"));
}

/** @param {string} complaint */
function fail(complaint) {
  console.log(complaint);
  process.exitCode = 1;
}

const paths = process.argv.length > 2 ? process.argv.slice(2) : gameFiles();
const files = paths.flatMap((path) => {
  const source = readFileSync(path, "utf8");
  try {
    return { path, source, tree: path.endsWith(".js") ? parseScript(source) : null };
  } catch (error) {
    fail(`${path}: syntax that is wrong or too new: ${error}`);
    return [];
  }
});
const ours = new Set(files.flatMap(({ tree }) => (tree ? ownMembers(tree) : [])));
for (const { path, source, tree } of files) {
  const excused = [...source.matchAll(/floor-ok (.+?): \w/g)].map(([, feature]) => feature);
  for (const { line, feature, missing } of tree ? checkScript(tree, ours) : checkStyles(source))
    if (!excused.includes(feature))
      fail(`${path}:${line}: ${feature} is missing from ${missing.join(", ")}`);
}
if (process.exitCode)
  console.log("Check for the feature first, or say why it is safe: /* floor-ok FEATURE: reason */");
