// WebAssembly memory never shrinks, so a large file is read by a worker that lives for one request.

import { runtimeParts } from "../offline/offline.js";
import { EngineWorker } from "./engine-worker.js";

/** @import {Requests} from "./protocol.js" */

const PATH = "/file";
// Long, because the player can stop it, and a slow phone needs minutes for the largest file.
const PATIENCE_MS = 600_000;

/**
 * Asks a request that reads `file` at its "path". It rejects with a code, as `ask` does.
 * @template {keyof Requests} Type
 * @param {Type} type @param {Blob} file @param {AbortSignal} signal
 * @returns {Promise<Requests[Type]["data"]>}
 */
export async function askAboutFile(type, file, signal) {
  const bytes = await file.arrayBuffer().catch(() => refuse({ code: "file_unreadable" }));
  const greeting = JSON.stringify({ record: null, request: { type, path: PATH } });
  const answer = await answerOnce({ greeting, file: { path: PATH, bytes } }, signal).catch(() =>
    refuse({ code: "reader_stopped" }),
  );
  const { error, data } = JSON.parse(answer);
  return error ? refuse(error) : data;
}

/** @param {Pick<import("./worker-messages.js").Start, "greeting" | "file">} job @param {AbortSignal} signal */
async function answerOnce(job, signal) {
  const python = await runtimeParts();
  signal.throwIfAborted();
  const worker = new EngineWorker();
  signal.addEventListener("abort", () => worker.stop());
  const start = { python, touchPoints: navigator.maxTouchPoints, ...job };
  return worker.send(start, PATIENCE_MS).finally(() => worker.stop());
}

/** @param {{code: string}} refusal @returns {never} */
function refuse(refusal) {
  throw Object.assign(new Error(refusal.code), refusal);
}
