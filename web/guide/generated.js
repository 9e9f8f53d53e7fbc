// The files that the build writes for the screens that work without the engine.
import { t } from "../shell/i18n.js";
import { reopen } from "../shell/router.js";
import { html } from "../vendor/lit-html.js";

/** @import {GeneratedFiles} from "./facts.js" */

/** @template {keyof GeneratedFiles} Name @param {Name} name @returns {Promise<GeneratedFiles[Name]>} */
export async function generated(name) {
  return (await fetch(`generated/${name}.json`)).json();
}

/** Shown when the link dropped before such a file arrived. */
export function notDownloaded() {
  return html`<p role="alert">${t("common.screenFailed")}</p>
    <button type="button" class="button primary" data-action="retry" @click=${reopen}>${t("common.retry")}</button>`;
}
