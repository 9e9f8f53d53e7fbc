// What a bot says. The engine picks the line, and the table gives the bubble its place.
import { t } from "../shell/i18n.js";
import { settings } from "../shell/settings.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @param {import("../engine/protocol.js").Frame} frame @param {number} seat */
export function speechAt({ speech }, seat) {
  if (!settings.speech || speech?.seat !== seat) return nothing;
  return html`<p class="speech" data-speech=${speech.line} dir="auto">${t(`cast.${speech.line}`)}</p>`;
}
