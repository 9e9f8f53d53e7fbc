import { t } from "../shell/i18n.js";
import { icon, iconButton } from "../shell/icon.js";
import { back } from "../shell/router.js";
import { html, nothing } from "../vendor/lit-html.js";

/** A scrolling screen with a title and a way back.
 * @param {unknown} title @param {unknown} body @param {unknown} tool at the bar's end */
export function page(title, body, tool = nothing) {
  return html`<div class="page">
    <div class="page-bar">
      ${iconButton("back", t("common.back"), icon("arrow-left"), back)}
      <h1 tabindex="-1">${title}</h1>
      ${tool}
    </div>
    <div class="page-body">${body}</div>
  </div>`;
}
