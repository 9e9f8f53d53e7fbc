// Usage: trim-wasm.js FOLDER. Writes Pyodide's wasm and its script without the exports that serve
// only extension modules, which the game never loads, and without the code that only they reach.
import { readFile, writeFile } from "node:fs/promises";
import binaryen from "binaryen";
import { exportsUsedBy, trimmedGlue } from "./trim-glue.js";

const [folder] = process.argv.slice(2);
const PYODIDE = "node_modules/pyodide";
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
const glue = await readFile(`${PYODIDE}/pyodide.asm.js`, "utf8");
const loader = await readFile(`${PYODIDE}/pyodide.mjs`, "utf8");
const needed = new Set([
  MAIN,
  ...exportsUsedBy(glue + loader),
  // The linker answers some of the module's imports with its own exports.
  ...WebAssembly.Module.imports(compiled).map(({ name }) => name),
]);

const module = binaryen.readBinary(whole);
module.setFeatures(FEATURES);
for (const { name } of WebAssembly.Module.exports(compiled)) {
  if (!needed.has(name)) module.removeExport(name);
}
module.runPasses(["remove-unused-module-elements"]);
const trimmed = Uint8Array.from(module.emitBinary());
await writeFile(`${folder}/wasm`, trimmed);
const script = await trimmedGlue(glue, loader, await WebAssembly.compile(trimmed));
await writeFile(`${folder}/pyodide.asm.js`, script);
