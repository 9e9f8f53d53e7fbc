// Usage: bundle.js SOURCE PLAN FOLDER. See tools/builder/bundles.py, which also gives PLAN as JSON.
// Writes what changes to FOLDER/changed, and a bundled module's stand-in to FOLDER/stand-ins.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { posix } from "node:path";
import { build } from "esbuild";

const [source, planText, folder] = process.argv.slice(2);
/** @type {{bundles: string[][], worker: string}} */
const plan = JSON.parse(planText);

// The scripts are minified, so their imports have few forms.
const IMPORT = /\b(import|export)(?:\{([^{}]*)\}from|\*\s?as ([\w$]+) from)?"(\.[^"]+)"/g;
const DYNAMIC_IMPORT = /\bimport\((?:"(\.[^"]+)"|(`\.[^`]+`))\)/g;

const modules = await survey();
/** The bundle of each module that is in one. @type {Map<string, string>} */
const headOf = new Map();
for (const starts of plan.bundles) {
  const members = [...reached(starts)].filter((path) => !headOf.has(path));
  for (const path of members) headOf.set(path, members[0]);
}
const importedWhole = new Set(
  [...modules].flatMap(([path, { text }]) =>
    [...text.matchAll(IMPORT)].filter((found) => found[3]).map((found) => beside(path, found[4])),
  ),
);

for (const head of new Set(headOf.values())) {
  const members = [...headOf.keys()].filter((path) => headOf.get(path) === head);
  await write("changed", head, await join(head, members, members.map(offered).join("")));
}
await write("changed", plan.worker, await join(plan.worker, [...reached([plan.worker])]));
for (const [path, { text }] of modules) {
  const head = headOf.get(path);
  if (head && head !== path) await write("stand-ins", path, standIn(path, head));
  else if (!head && path !== plan.worker)
    await write("changed", path, linked(text, path, path, []));
}

/** Each script's text, the scripts that it imports at once, and the names that it exports. */
async function survey() {
  const { metafile } = await build({
    absWorkingDir: source,
    entryPoints: ["./**/*.js"],
    outbase: ".",
    outdir: "out",
    format: "esm",
    write: false,
    metafile: true,
  });
  const outputs = Object.entries(metafile.outputs).map(async ([output, { exports }]) => {
    const path = posix.relative("out", output);
    const text = await readFile(`${source}/${path}`, "utf8");
    const imports = [...text.matchAll(IMPORT)].map((found) => beside(path, found[4]));
    return /** @type {const} */ ([path, { text, imports, exports }]);
  });
  return new Map((await Promise.all(outputs)).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** @param {string} path */
function moduleAt(path) {
  const found = modules.get(path);
  if (!found) throw new Error(`web/${path} is imported, but there is no such file.`);
  return found;
}

/** @param {string[]} starts */
function reached(starts) {
  const found = new Set(starts);
  for (const path of found) for (const imported of moduleAt(path).imports) found.add(imported);
  return found;
}

/**
 * What a bundle calls a member's export, or with no name the whole member. The head keeps its own
 * names. None depends on another module, so a change to one bundle changes no other file.
 * @param {string} path
 */
function alias(path, name = "") {
  if (name && headOf.get(path) === path) return name;
  return `${path.replace(/\.js$/, "").replace(/\W/g, "_")}$${name}`;
}

/** @param {string} path */
function offered(path) {
  const names = moduleAt(path).exports.map((name) => `${name} as ${alias(path, name)}`);
  const whole = importedWhole.has(path) ? `export*as ${alias(path)} from"./${path}";` : "";
  return `export{${names}}from"./${path}";${whole}`;
}

/** @param {string} path @param {string} head */
function standIn(path, head) {
  const names = moduleAt(path).exports.map((name) => `${alias(path, name)} as ${name}`);
  return `export{${names}}from"${address(path, head)}";\n`;
}

/**
 * The text of `path` as part of the file `home`, with its imports led to the bundles.
 * @param {string} text @param {string} path @param {string} home
 * @param {string[]} members These keep their own addresses, for esbuild to join.
 */
function linked(text, path, home, members) {
  return text.replace(IMPORT, (statement, verb, names, whole, specifier) => {
    const target = beside(path, specifier);
    const head = headOf.get(target);
    if (!head || members.includes(target)) return statement;
    const bindings = (names ? names.split(",") : []).map((/** @type {string} */ binding) => {
      const [name, local = name] = binding.split(" as ");
      if (!moduleAt(target).exports.includes(name))
        throw new Error(`web/${path} imports ${name}, which web/${target} does not export.`);
      return alias(target, name) === local ? local : `${alias(target, name)} as ${local}`;
    });
    if (whole) bindings.push(`${alias(target)} as ${whole}`);
    return `${verb}{${bindings}}from"${members.length ? "kept:" : ""}${address(home, head)}"`;
  });
}

/** Addresses in the text of `path` still mean the same from `home`.
 * @param {string} text @param {string} path @param {string} home */
function moved(text, path, home) {
  return text
    .replace(DYNAMIC_IMPORT, (_, fixed, computed) =>
      fixed
        ? `import("kept:${address(home, beside(path, fixed))}")`
        : `import(new URL(${computed},import.meta.url).href)`,
    )
    .replaceAll("import.meta.url", `new URL("${address(home, path)}",import.meta.url).href`);
}

/** @param {string} home @param {string[]} members */
async function join(home, members, contents = `import"./${home}";`) {
  /** @type {import("esbuild").Plugin["setup"]} */
  const setup = (bundler) => {
    bundler.onResolve({ filter: /^kept:/ }, ({ path }) => ({
      path: path.slice(5),
      external: true,
    }));
    bundler.onResolve({ filter: /^\./ }, ({ path, importer, namespace }) => ({
      path: beside(namespace === "page" ? importer : "", path),
      namespace: "page",
    }));
    bundler.onLoad({ filter: /$/, namespace: "page" }, ({ path }) => ({
      contents: moved(linked(moduleAt(path).text, path, home, members), path, home),
    }));
  };
  const { outputFiles } = await build({
    stdin: { contents },
    bundle: true,
    format: "esm",
    charset: "utf8",
    minifyWhitespace: true,
    minifyIdentifiers: true,
    // It would hold up whoever imports any other part of the bundle, perhaps for ever.
    supported: { "top-level-await": false },
    write: false,
    plugins: [{ name: "page", setup }],
  });
  return outputFiles[0].text;
}

/** @param {string} path @param {string} specifier */
function beside(path, specifier) {
  return posix.join(posix.dirname(path), specifier);
}

/** @param {string} from @param {string} to */
function address(from, to) {
  const relative = posix.relative(posix.dirname(from), to);
  return relative.startsWith(".") ? relative : `./${relative}`;
}

/** @param {string} kind @param {string} path @param {string} text */
async function write(kind, path, text) {
  await mkdir(posix.dirname(`${folder}/${kind}/${path}`), { recursive: true });
  await writeFile(`${folder}/${kind}/${path}`, text);
}
