import { html } from "../vendor/lit-html.js";

/** One of the cast, sized by `--portrait-size` and ringed in `--team`. Each file holds its three
 * moods side by side, so a face changes with nothing to load.
 * @param {string} id @param {import("../engine/protocol.js").Frame["moods"][number]} mood */
export function portrait(id, mood = "calm") {
  return html`<img class="portrait" data-portrait=${id} data-mood=${mood} src="ui/portraits/${id}.svg" alt="" />`;
}
