// Dialogs that rise over a screen. Back, Escape and a tap outside all close one.
// shell/taps.js keeps the tap that opened one from also answering it.
import { t } from "../shell/i18n.js";
import { icon, iconButton } from "../shell/icon.js";
import { back, pushDialog } from "../shell/router.js";
import { presses } from "../shell/taps.js";
import { html, render } from "../vendor/lit-html.js";

/** @typedef {{close: (answer?: unknown) => void, redraw: () => void}} DialogControls */

/** Resolves, once closed, to what was passed to `close`.
 * @param {string} title @param {(controls: DialogControls) => unknown} body */
export function openDialog(title, body) {
  const dialog = document.createElement("dialog");
  dialog.className = "dialog";
  dialog.setAttribute("aria-label", title);
  /** @type {unknown} */
  let answer;
  let isClosing = false;

  /** @param {unknown} [value] */
  function close(value) {
    if (isClosing) return;
    isClosing = true;
    answer = value;
    back();
  }

  function redraw() {
    const content = html`<div class="dialog-bar">
        <h2>${title}</h2>
        ${iconButton("close", t("common.close"), icon("x"), close)}
      </div>
      <div class="dialog-body">${body({ close, redraw })}</div>`;
    render(content, dialog);
  }

  dialog.addEventListener("close", () => close());
  dialog.addEventListener("click", (event) => {
    if (event.target === dialog) close();
  });
  redraw();
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    pushDialog(() => {
      isClosing = true;
      dialog.close();
      dialog.remove();
      resolve(answer);
    });
  });
}

/** @param {string} title @param {unknown} question @param {string} yes the confirming button */
export async function confirmDialog(title, question, yes) {
  const askedAt = performance.now();
  const answer = await openDialog(
    title,
    ({ close }) => html`<p>${question}</p>
      <div class="button-row">
        <button type="button" class="button primary" data-action="confirm"
          @click=${(/** @type {MouseEvent} */ click) => presses.wasDrumming(click, askedAt) || close(true)}>${yes}</button>
        <button type="button" class="button" data-action="cancel" @click=${() => close()}>
          ${t("common.cancel")}
        </button>
      </div>`,
  );
  return answer === true;
}
