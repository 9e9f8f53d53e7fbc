// Runs the engine in Pyodide. The first message brings Python itself; the rest are requests.

import { installEngine, runtimeOptions } from "./runtime.js";

const VENDOR = new URL("../vendor/", import.meta.url).href;

/** @type {(message: string) => string} */
let answer;

self.onmessage = ({ data }) => {
  if (typeof data === "string") reply(data);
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

/** @param {{parts: Record<string, Blob>, touchPoints: number, greeting: string}} message */
async function start({ parts, touchPoints, greeting }) {
  holdLifeline();
  // Pyodide avoids a crash on iPads by reading this, which a worker's navigator lacks.
  Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });
  feedPyodide(parts);
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await import(`${VENDOR}pyodide.js`);
  const pyodide = await loadPyodide(await runtimeOptions(parts, VENDOR, `${VENDOR}stdlib`));
  Object.assign(self, { pyodide }); // For the debugger and the memory benchmark.
  answer = await installEngine(pyodide, parts);
  postMessage({ answer: answer(greeting) });
}

/**
 * Pyodide asks for its two big files by URL. It gets the bytes that the page has checked, and no
 * way to the network. When its wasm fails it only logs and hangs, so report that here.
 * @param {Record<string, Blob>} parts
 */
function feedPyodide({ wasm, stdlib }) {
  self.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(stdlib);
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (source, imports) => {
    const instantiated = instantiate(source, imports);
    instantiated.catch(die);
    return instantiated;
  };
}

/** Hold a lock for life, so that the page can tell when that ends. */
function holdLifeline() {
  const lifeline = `belot:worker:${Math.random()}`;
  const hold = () => new Promise(() => postMessage({ lifeline }));
  navigator.locks?.request(lifeline, hold).catch(() => {});
}
