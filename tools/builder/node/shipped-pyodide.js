// Usage: shipped-pyodide.js FOLDER [--whole-stdlib]. See tools/builder/shipped.py.
import { copyFile, readdir, readFile, writeFile } from "node:fs/promises";
import { loadPyodide } from "pyodide";
import { installEngine, runtimeOptions, takeSnapshot } from "../../../web/engine/runtime.js";

const [folder, wholeStdlib] = process.argv.slice(2);

const CALL = `
import importlib, json, sys

sys.dont_write_bytecode = True
sys.path += ["/checkout"] + ["/checkout/node_modules/pyodide/python_stdlib.zip"] * whole_stdlib
call = json.loads(request)
function = getattr(importlib.import_module(call["module"]), call["function"])
json.dumps(function(*call["arguments"]))`;

try {
  /** @type {Record<string, Blob>} */
  const parts = {};
  for (const name of await readdir(`${folder}/parts`)) {
    parts[name] = new Blob([await readFile(`${folder}/parts/${name}`)]);
  }
  // Pyodide takes its script and its wasm from one folder.
  await copyFile(`${folder}/parts/wasm`, `${folder}/pyodide.asm.wasm`);
  // As on a return visit, which has been through a first one.
  const pyodide = await start(parts, takeSnapshot(await start(parts)));
  pyodide.mountNodeFS("/checkout", process.cwd());
  const request = await readFile(`${folder}/call.json`, "utf8");
  const globals = pyodide.toPy({ request, whole_stdlib: Boolean(wholeStdlib) });
  await writeFile(`${folder}/result.json`, pyodide.runPython(CALL, { globals }));
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}

/** @param {Record<string, Blob>} parts @param {Uint8Array} [memory] */
async function start(parts, memory) {
  const options = await runtimeOptions(parts, folder, `${folder}/parts/stdlib`, memory);
  const pyodide = await loadPyodide(options);
  await installEngine(pyodide, parts);
  return pyodide;
}
