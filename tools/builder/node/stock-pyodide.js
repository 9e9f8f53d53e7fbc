// Usage: stock-pyodide.js SCRIPT.py FOLDER STDLIB.zip [WHEEL...]
// Runs the script in FOLDER, then awaits its `main()` if that is a coroutine.
import { readFile } from "node:fs/promises";
import { loadPyodide } from "pyodide";

const [script, folder, stdLibURL, ...wheels] = process.argv.slice(2);

try {
  // A fixed hash seed makes the same bytecode every time. It keeps its lines, but not its columns.
  const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
  const pyodide = await loadPyodide({ stdLibURL, env });
  if (wheels.length) await pyodide.loadPackage(wheels);
  pyodide.mountNodeFS("/build", folder);
  pyodide.FS.chdir("/build");
  pyodide.runPython(await readFile(script, "utf8"));
  await pyodide.runPython("main()");
} catch (error) {
  console.error(String(error)); // Left to Node, the report would quote a megabyte of minified code.
  process.exitCode = 1;
}
