// Usage: trim-wasm.js OUT.wasm. Writes Pyodide's wasm without the exports that serve only
// extension modules, which the game never loads, and without the code that only they reach.
import { readFile, writeFile } from "node:fs/promises";
import binaryen from "binaryen";

const [out] = process.argv.slice(2);
const PYODIDE = "node_modules/pyodide";
const DECLARATION = /var (\w+)=(?:Module\["\w+"\]=)?wasmExports\["(\w+)"\];/g;
const LOOK_UP = /wasmExports(?:\.|\[")(\w+)/g;
// Emscripten finds this one through its table of symbols.
const MAIN = "__main_argc_argv";
// Those that the file has already. Given more, Binaryen may write what an old browser cannot read.
const FEATURES =
  binaryen.Features.BulkMemory |
  binaryen.Features.BulkMemoryOpt |
  binaryen.Features.ExceptionHandling |
  binaryen.Features.Multivalue |
  binaryen.Features.MutableGlobals |
  binaryen.Features.NontrappingFPToInt |
  binaryen.Features.ReferenceTypes |
  binaryen.Features.SignExt;

const whole = await readFile(`${PYODIDE}/pyodide.asm.wasm`);
const compiled = await WebAssembly.compile(whole);
const needed = new Set([
  MAIN,
  ...exportsUsedBy(
    (await readFile(`${PYODIDE}/pyodide.asm.js`, "utf8")) +
      (await readFile(`${PYODIDE}/pyodide.mjs`, "utf8")),
  ),
  // The linker answers some of the module's imports with its own exports.
  ...WebAssembly.Module.imports(compiled).map(({ name }) => name),
]);

const module = binaryen.readBinary(whole);
module.setFeatures(FEATURES);
for (const { name } of WebAssembly.Module.exports(compiled)) {
  if (!needed.has(name)) module.removeExport(name);
}
module.runPasses(["remove-unused-module-elements"]);
await writeFile(out, module.emitBinary());

/** The script declares a variable for every export, so only its other mentions count.
 * @param {string} script */
function exportsUsedBy(script) {
  const rest = script.replace(DECLARATION, "");
  const words = new Set(rest.match(/\w+/g));
  const declared = [...script.matchAll(DECLARATION)].filter(([, variable]) => words.has(variable));
  return [
    ...declared.map(([, , name]) => name),
    ...[...rest.matchAll(LOOK_UP)].map(([, name]) => name),
  ];
}
