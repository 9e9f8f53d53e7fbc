// Puts Python together from the parts that tools/builder/runtime.py makes. The worker uses this, and so
// do the tests and benchmarks that run the same runtime under Node.

const ENGINE_ZIP = "/lib/engine.zip";

/**
 * Options for `loadPyodide`. With its own lock and base URL, Pyodide never looks for a CDN.
 * @param {Record<string, Blob>} parts
 * @param {string} indexURL
 * @param {string} stdLibURL
 * @param {Uint8Array} [memory] From `takeSnapshot`. The files are not in it.
 */
export async function runtimeOptions(parts, indexURL, stdLibURL, memory) {
  return {
    indexURL,
    stdLibURL,
    packageBaseUrl: indexURL,
    lockFileContents: await parts.lock.text(),
    // Both options are private to Pyodide, which is one reason why it is pinned.
    ...(memory ? { _loadSnapshot: memory } : { _makeSnapshot: true }),
  };
}

/**
 * @param {import("pyodide").PyodideAPI} pyodide
 * @param {Record<string, Blob>} parts
 * @returns {Promise<(message: string) => string>} `belot.session.answer`
 */
export async function installEngine(pyodide, parts) {
  const zip = await new Blob([parts.weights, parts.engine]).arrayBuffer();
  pyodide.FS.writeFile(ENGINE_ZIP, new Uint8Array(zip), { canOwn: true });
  // Python imports straight from it. Unpacking would need `zipfile`, 75 KB more to download.
  pyodide.pyimport("sys").path.append(ENGINE_ZIP);
  return pyodide.pyimport("belot.session").answer;
}

/**
 * A copy of Python's memory. It has the table's code, which the first tap would wait for anyway;
 * the other features still load on first use.
 * @param {import("pyodide").PyodideAPI} pyodide
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function takeSnapshot(pyodide) {
  pyodide.pyimport("belot.table.requests");
  return /** @type {any} */ (pyodide).makeMemorySnapshot();
}

/**
 * The weights are the start of the engine's zip, which Python reads afresh for each file.
 * @param {import("pyodide").PyodideAPI} pyodide
 * @param {Blob} weights
 */
export async function replaceWeights({ FS }, weights) {
  const bytes = new Uint8Array(await weights.arrayBuffer());
  const zip = FS.open(ENGINE_ZIP, "r+");
  FS.write(zip, bytes, 0, bytes.length, 0);
  FS.close(zip);
}
