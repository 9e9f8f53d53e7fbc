// Pyodide's script declares every export of its wasm, and carries all of Emscripten's libraries
// (OpenGL, OpenAL, SDL) in case an extension module asks for them. The game loads none.
import { transform } from "esbuild";

const DECLARATION = /var (\w+)=(?:Module\["\w+"\]=)?wasmExports\["(\w+)"\];/g;
const LOOK_UP = /wasmExports(?:\.|\[")(\w+)/g;
const FACTORY = /^(.*?var moduleRtn;)(.*)(return moduleRtn;.*)$/s;
const IMPORTS = /var wasmImports=\{([^{}]+)\}/;
const SIGNATURE = /\b(\w+)\.sig="\w+";/g;
const PUBLISHED = /Module\["(\w+)"\]=\1;/g;
const PROPERTY = /[."](\w+)/g;

/** The script declares a variable for every export, so only its other mentions count.
 * @param {string} script */
export function exportsUsedBy(script) {
  const rest = script.replace(DECLARATION, "");
  const words = new Set(rest.match(/\w+/g));
  const declared = [...script.matchAll(DECLARATION)].filter(([, variable]) => words.has(variable));
  return [
    ...declared.map(([, , name]) => name),
    ...[...rest.matchAll(LOOK_UP)].map(([, name]) => name),
  ];
}

/**
 * Cuts only mentions. Code goes when esbuild finds that nothing refers to it any more.
 * @param {string} glue @param {string} loader which also uses it @param {WebAssembly.Module} wasm
 */
export async function trimmedGlue(glue, loader, wasm) {
  const [, opening, whole, closing] = found(FACTORY, glue);
  const exported = new Set(WebAssembly.Module.exports(wasm).map(({ name }) => name));
  const imported = new Set(WebAssembly.Module.imports(wasm).map(({ name }) => name));
  const entries = found(IMPORTS, whole)[1]
    .split(",")
    .filter((entry) => imported.has(entry.split(":")[0]));
  const offered = new Set(entries.map((entry) => entry.split(":").at(-1)));
  const rest = whole.replace(PUBLISHED, "") + loader;
  const read = new Set([...rest.matchAll(PROPERTY)].map(([, name]) => name));
  const body = whole
    .replace(DECLARATION, (statement, _, name) => (exported.has(name) ? statement : ""))
    .replace(IMPORTS, `var wasmImports={${entries}}`)
    .replace(SIGNATURE, (statement, name) => (offered.has(name) ? statement : ";"))
    .replace(PUBLISHED, (statement, name) => (read.has(name) ? statement : ""))
    // A direct one could name anything. Only extension modules reach these.
    .replaceAll(/\beval\(/g, "(0,eval)(");
  const smaller = { treeShaking: true, minifyWhitespace: true, minifyIdentifiers: true };
  const { code } = await transform(body, { format: "esm", ...smaller });
  return opening + code + closing;
}

/** @param {RegExp} pattern @param {string} script */
function found(pattern, script) {
  const match = script.match(pattern);
  if (!match) throw new Error(`Pyodide's script no longer matches ${pattern}.`);
  return match;
}
