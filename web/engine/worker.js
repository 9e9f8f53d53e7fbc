// Runs the engine in Pyodide. The first message brings Python itself; the rest are requests.

import { currentRelease, readRuntime } from "../offline/cache.js";
import { installEngine, replaceWeights, runtimeOptions, takeSnapshot } from "./runtime.js";
import { keepSnapshot, readSnapshot, stampFor } from "./snapshot.js";

const VENDOR = new URL("../vendor/", import.meta.url).href;

/** @type {(message: string) => string} */
let answer;
/** @type {(weights: Blob) => Promise<void>} */
let takeWeights;

self.onmessage = ({ data }) => {
  if (typeof data === "string") reply(data);
  else if (data.weights) takeWeights(data.weights).then(() => postMessage({ answer: "" }), die);
  else start(data).catch(die);
};

/** @param {string} message */
function reply(message) {
  try {
    postMessage({ answer: answer(message) });
  } catch (error) {
    // After an exception Python is still sound. After anything else it cannot be trusted.
    const exception = /** @type {{type?: string}} */ (error).type;
    if (exception && exception !== "MemoryError") postMessage({ bug: String(error) });
    else die(error);
  }
}

/** @param {unknown} error */
function die(error) {
  postMessage({ fatal: String(error) });
}

/** @param {import("./worker-messages.js").Start} message */
async function start({ python, touchPoints, greeting, file, snapshot }) {
  holdLifeline();
  // Pyodide avoids a crash on iPads by reading this, which a worker's navigator lacks.
  Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });
  /** @type {Promise<[typeof import("pyodide"), unknown]>} */
  const scripts = Promise.all([import(`${VENDOR}pyodide.js`), import(`${VENDOR}pyodide.asm.js`)]);
  scripts.catch(() => {}); // It matters only if they are needed, below.
  const reading = snapshot?.isTrusted ? readSnapshot() : undefined;
  const parts = typeof python === "string" ? await cachedParts(python) : python;
  if (!parts) return postMessage({ answer: "" });
  feedPyodide(parts);
  const stamp = snapshot && isSecureContext ? await stampFor(snapshot.release, parts) : undefined;
  const kept = await reading;
  const memory = kept && kept.stamp === stamp ? kept.memory : undefined;
  const [{ loadPyodide }] = await scripts;
  const pyodide = await loadPyodide(await runtimeOptions(parts, VENDOR, `${VENDOR}stdlib`, memory));
  // Pyodide would hold its copy for ever.
  if (memory) structuredClone(null, { transfer: [memory.buffer] });
  const restored = pyodide.pyimport("sys").modules.has("belot");
  Object.assign(self, { pyodide }); // For the debugger and the memory benchmark.
  answer = await installEngine(pyodide, parts);
  takeWeights = (weights) => replaceWeights(pyodide, weights);
  if (file) return postMessage({ answer: answerAboutFile(pyodide, greeting, file) });
  postMessage({ answer: answer(greeting), restored });
  // With no `await` since the greeting, no request has brought a player's data into memory.
  if (stamp && !restored) remember(pyodide, stamp).catch(console.warn);
}

/** @param {import("pyodide").PyodideAPI} pyodide @param {string} stamp */
async function remember(pyodide, stamp) {
  await keepSnapshot(takeSnapshot(pyodide), stamp);
}

/**
 * @param {import("pyodide").PyodideAPI} pyodide
 * @param {string} greeting @param {{path: string, bytes: ArrayBuffer}} file
 */
function answerAboutFile(pyodide, greeting, file) {
  pyodide.FS.writeFile(file.path, new Uint8Array(file.bytes), { canOwn: true });
  // As bytes: Pyodide's own conversion of a long string takes many times its size in memory.
  const answerInBytes = pyodide.runPython(
    "from belot.session import answer\nlambda message: answer(message).encode(errors='replace')",
  );
  return new TextDecoder().decode(answerInBytes(greeting).toJs());
}

/** @param {string} id */
async function cachedParts(id) {
  const release = await currentRelease();
  return release?.id === id ? readRuntime(release) : undefined;
}

/**
 * Pyodide asks for its two big files by URL. It gets the bytes that the page has checked, and no
 * way to the network. When its wasm fails it only logs and hangs, so report that here.
 * @param {Record<string, Blob>} parts
 */
function feedPyodide({ wasm, stdlib }) {
  const headers = { "Content-Type": "application/wasm" };
  const compiled = WebAssembly.compileStreaming(new Response(wasm, { headers }));
  compiled.catch(die);
  self.fetch = async (url) => new Response(String(url).endsWith(".wasm") ? null : stdlib);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await compiled;
    const instantiated = WebAssembly.instantiate(module, imports);
    instantiated.catch(die);
    return { module, instance: await instantiated };
  };
}

/** Hold a lock for life, so that the page can tell when that ends. Plain HTTP has no locks. */
function holdLifeline() {
  const lifeline = `belot:worker:${Math.random()}`;
  const hold = () => new Promise(() => postMessage({ lifeline }));
  navigator.locks?.request(lifeline, hold).catch(() => {});
}
