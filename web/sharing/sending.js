// What sending a deal and sending a day's result have in common.
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { button } from "../ui/button.js";
import { CAN_SHARE, copyField, shareOrCopy } from "../ui/copy.js";
import { html, nothing } from "../vendor/lit-html.js";

/** Without this visit's query, which may be a tracker's name for the sender.
 * @param {string} fragment */
export function linkTo(fragment) {
  return `${location.origin}${location.pathname}#${fragment}`;
}

/** Send, where the phone can, and Copy.
 * @param {ShareData} message @param {string} selector of the field that Copy takes its text from
 * @param {{send: string, copy: string, copyAction: string}} names */
export function sendButtons(message, selector, { send, copy, copyAction }) {
  return html`<div class="button-row">
    ${CAN_SHARE ? button("send", icon("share-2"), send, () => shareOrCopy(message, selector), "primary") : nothing}
    ${button(copyAction, icon("copy"), copy, () => copyField(selector), CAN_SHARE ? "" : "primary")}
  </div>`;
}

/** The name is an attribute, so that the engine's late answer never overwrites what is typed.
 * @param {{name: string, isNameTooLong: boolean, maxNameLength: number}} sender
 * @param {(name: string) => unknown} onName */
export function senderField({ name, isNameTooLong, maxNameLength }, onName) {
  return html`<label class="sender-name">${t("sharing.yourName")}
      <input class="text-field" name="name" dir="auto" autocomplete="off" enterkeyhint="done"
        value=${name} aria-invalid=${String(isNameTooLong)} aria-describedby="problem"
        @input=${(/** @type {{target: HTMLInputElement}} */ { target }) => onName(target.value)} />
    </label>
    <p id="problem" class="error" role="alert">${isNameTooLong ? t("setup.name_too_long", { most: maxNameLength }) : nothing}</p>`;
}
