// The files that the build writes for the screens that work without the engine.
import { NotDownloaded } from "../offline/status.js";

/** @import {GeneratedFiles} from "./facts.js" */

/** @template {keyof GeneratedFiles} Name @param {Name} name @returns {Promise<GeneratedFiles[Name]>} */
export function generated(name) {
  return fetch(`generated/${name}.json`)
    .then((response) => response.json())
    .catch(() => Promise.reject(new NotDownloaded(name)));
}
