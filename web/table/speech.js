// What a bot says. The engine picks the line, and the table gives the bubble its place.
import { t } from "../shell/i18n.js";
import { settings } from "../shell/settings.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import {Frame} from "../engine/protocol.js" */

/** A line begins with a move. One that is first met on a table at rest, as after Resume or Take
 * back, has been said already. */
export class OldSpeech {
  #line = "";
  #isOld = false;

  /** @param {Frame} frame @returns {Frame} */
  leftOut(frame) {
    const line = JSON.stringify(frame.speech);
    if (line !== this.#line) this.#isOld = ["turn", "hinted"].includes(frame.event.type);
    this.#line = line;
    return this.#isOld ? { ...frame, speech: null } : frame;
  }
}

/** @param {Frame} frame @param {number} seat */
export function speechAt({ speech }, seat) {
  if (!settings.speech || speech?.seat !== seat) return nothing;
  return html`<p class="speech" data-speech=${speech.line} dir="auto">${t(`cast.${speech.line}`)}</p>`;
}
