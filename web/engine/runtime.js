// Puts Python together from the parts that tools/builder/runtime.py makes. The worker uses this, and so
// do the tests and benchmarks that run the same runtime under Node.

/**
 * Options for `loadPyodide`. With its own lock and base URL, Pyodide never looks for a CDN.
 * @param {Record<string, Blob>} parts
 * @param {string} indexURL
 * @param {string} stdLibURL
 */
export async function runtimeOptions(parts, indexURL, stdLibURL) {
  return {
    indexURL,
    stdLibURL,
    packageBaseUrl: indexURL,
    lockFileContents: await parts.lock.text(),
  };
}

/**
 * @param {import("pyodide").PyodideAPI} pyodide
 * @param {Record<string, Blob>} parts
 * @returns {Promise<(message: string) => string>} `belot.session.answer`
 */
export async function installEngine(pyodide, parts) {
  const packages = pyodide.pyimport("site").getsitepackages()[0];
  await unpack(pyodide, parts.engine, packages);
  await unpack(pyodide, parts.weights, packages);
  return pyodide.pyimport("belot.session").answer;
}

/**
 * An archive is one line of JSON with each file's size, then their bytes.
 * @param {import("pyodide").PyodideAPI} pyodide
 * @param {Blob} archive
 * @param {string} folder
 */
async function unpack(pyodide, archive, folder) {
  const bytes = new Uint8Array(await archive.arrayBuffer());
  let start = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)));
  for (const [name, size] of Object.entries(sizes)) {
    const path = `${folder}/${name}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, bytes.subarray(start, start + size));
    start += size;
  }
}
