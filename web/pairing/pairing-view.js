// The two steps of pairing, the same by text, and help when no link opens.

import { isIos } from "../shell/device.js";
import { num, t } from "../shell/i18n.js";
import { icon, iconButton } from "../shell/icon.js";
import { needsAutoLockOff } from "../shell/wake-lock.js";
import { button } from "../ui/button.js";
import { CAN_SHARE, copyField, shareOrCopy } from "../ui/copy.js";
import { qrCode } from "../ui/qr-code.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import {PairingShown as Pairing} from "./types.js" */

const [OWN_CODE, THEIR_CODE] = ['[name="own-code"]', '[name="their-code"]'];
const CHECKLIST = ["wifi", "vpn", "data", "guests", "hotspot"];

/** @param {Pairing} pairing */
export function pairingView(pairing) {
  const { isHost, current, needsHelp, hasFailed, problem } = pairing;
  if (hasFailed) return failure(pairing);
  if (isHost && needsHelp) return help(pairing, t("pairing.help"));
  const code = isHost && current?.other ? undefined : current?.own?.code;
  const hasBoth = isHost || current !== undefined;
  const steps = [t(isHost ? "pairing.host.show" : "pairing.guest.show"), scanText(pairing)];
  const [first, second] = isHost ? steps : steps.reverse();
  // A problem takes the advice's place, so that it pushes nothing out of sight.
  return html`<div class="pairing-steps ${hasBoth ? "has-both" : ""}" data-camera=${pairing.scanner.state}>
      <div class="pairing-words">
        <p class="error" role="alert" data-pair-problem>${problem || nothing}</p>
        ${problem ? nothing : html`<p class="pairing-first">${t("pairing.first")}</p>`}
        ${instruction(1, first)} ${hasBoth ? instruction(2, second) : nothing}
      </div>
      ${hasBoth ? codeView(pairing, code) : nothing} ${viewfinder(pairing)}
    </div>
    ${needsAutoLockOff() ? html`<p class="pairing-instruction" data-auto-lock>${icon("lock")}${t("pairing.autoLock")}</p>` : nothing}
    ${byText(pairing, code)}
    ${needsHelp ? help(pairing, t("pairing.help.guest")) : nothing}
    <p class="pairing-note">${t("pairing.new")}</p>`;
}

export function connected() {
  return html`<p class="pairing-instruction">${icon("wifi")}${t("pairing.connected")}</p>`;
}

/** @param {number} number @param {string} text */
function instruction(number, text) {
  return html`<p class="pairing-instruction"><b>${num(number)}</b><span>${text}</span></p>`;
}

/** @param {Pairing} pairing @param {string | undefined} code */
function codeView({ isHost, current }, code) {
  const wait = isHost && current?.other ? "pairing.connecting" : "pairing.making";
  return code
    ? html`<div class="pairing-square" data-pair-code=${code}>${qrCode(code, t("pairing.qr"))}</div>`
    : html`<div class="pairing-square is-waiting">${icon("loader-circle")}${t(wait)}</div>`;
}

/** @param {Pairing} pairing */
function scanText({ isHost, current, scanner: { state } }) {
  if (current && !isHost) return t("pairing.guest.scanned");
  if (state !== "on") return t(`pairing.camera.${state}`);
  return t(isHost ? "pairing.host.scan" : "pairing.guest.scan");
}

/** @param {Pairing} pairing */
function viewfinder({ scanner }) {
  const { state } = scanner;
  const isOff = state !== "on" && state !== "asking";
  const turn = () => scanner.turn();
  return html`<div class="pairing-viewfinder ${isOff ? "is-off" : ""}">
    ${scanner.video}
    ${state === "on" ? iconButton("turn-camera", t("pairing.camera.turn"), icon("switch-camera"), turn) : nothing}
    ${state === "asking" ? icon("camera") : nothing}
    ${isOff ? iconButton("retry-camera", t("pairing.camera.retry"), icon("camera-off"), () => scanner.start()) : nothing}
  </div>`;
}

/** @param {Pairing} pairing @param {string | undefined} code */
function byText(pairing, code) {
  const label = t(pairing.isHost ? "pairing.host.paste" : "pairing.guest.paste");
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const field = /** @type {HTMLInputElement} */ (pairing.element.querySelector(THEIR_CODE));
    if (field.value.trim()) pairing.read(field.value);
    field.value = "";
    // The keyboard would cover the answer.
    field.blur();
  };
  const share = () => shareOrCopy({ text: code }, OWN_CODE);
  const own = html`<div class="pairing-row">
    <input class="text-field" name="own-code" dir="ltr" readonly aria-label=${t("pairing.qr")} .value=${code ?? ""} />
    ${button("copy-code", icon("copy"), t("pairing.copy"), () => copyField(OWN_CODE))}
    ${CAN_SHARE ? iconButton("share-code", t("pairing.share"), icon("share-2"), share) : nothing}
  </div>`;
  return html`<div class="pairing-text">
    <p class="pairing-note">${t(isIos() ? "pairing.byText.ios" : "pairing.byText")}</p>
    ${code ? own : nothing}
    <form class="pairing-row" @submit=${submit}>
      <input class="text-field" name="their-code" data-pair-input placeholder=${label} aria-label=${label}
        autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="go"
        @input=${(/** @type {InputEvent} */ event) => event.inputType === "insertFromPaste" && submit(event)} />
      <button class="button" data-action="use-code">${t("pairing.use")}</button>
    </form>
  </div>`;
}

/** @param {Pairing} pairing @param {string} title */
function help(pairing, title) {
  return html`<section class="panel pairing-help" data-pair-help>
    <h2>${title}</h2>
    <ul>${CHECKLIST.map((item) => html`<li>${t(`pairing.check.${item}`)}</li>`)}</ul>
    ${waysOn(pairing)}
  </section>`;
}

/** @param {Pairing} pairing */
function failure(pairing) {
  return html`<section class="panel pairing-help" data-pair-help>
    <p role="alert">${t("error.pairing_unsupported")}</p>
    ${waysOn(pairing)}
  </section>`;
}

/** @param {Pairing} pairing */
function waysOn(pairing) {
  return html`${button("pair-again", icon("refresh-cw"), t("pairing.again"), () => pairing.startAgain(), "primary")}
    ${button("pair-one-phone", icon("smartphone"), t("pairing.onePhone"), pairing.options.onOnePhone)}
    <details>
      <summary>${t("pairing.details")}</summary>
      <textarea class="text-field" name="details" dir="ltr" rows="6" readonly
        aria-label=${t("pairing.details")} .value=${pairing.details()}></textarea>
      ${button("copy-details", icon("copy"), t("pairing.copy"), () => copyField('[name="details"]'))}
    </details>`;
}
