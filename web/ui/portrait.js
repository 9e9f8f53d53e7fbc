import { t } from "../shell/i18n.js";
import { html } from "../vendor/lit-html.js";

/** One of the cast, sized by `--portrait-size` and ringed in `--team`. Each file holds its three
 * moods side by side, so a face changes with nothing to load.
 * @param {string} id @param {import("../engine/protocol.js").Frame["moods"][number]} mood */
export function portrait(id, mood = "calm") {
  return html`<img class="portrait" data-portrait=${id} data-mood=${mood} src="ui/portraits/${id}.svg" alt="" />`;
}

/** "Bijan and Manijeh". @param {string[]} ids two of the cast */
export function castPair(ids) {
  const [first, second] = ids.map((id) => t(`common.cast.${id}`));
  return t("common.pair", { first, second });
}
