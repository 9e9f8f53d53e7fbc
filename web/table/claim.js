// "The rest are mine": offered when the engine has proved it from the player's own view.
import { t } from "../shell/i18n.js";
import { html } from "../vendor/lit-html.js";

/** @import {Frame} from "../engine/protocol.js" */
/** @import {Controls} from "./types.js" */

/** Null unless it is on offer. @param {Frame} frame @param {Controls} controls */
export function claimButton({ may }, { onClaim }) {
  if (!may.claim) return null;
  return html`<button type="button" class="button primary claim" data-action="claim"
    @click=${onClaim}>${t("table.claim")}</button>`;
}
