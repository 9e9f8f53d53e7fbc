// Hands a field's text to the clipboard, or to another app.
import { t } from "../shell/i18n.js";
import { toast } from "../shell/live.js";

export const CAN_SHARE = "share" in navigator;

/** Copies the text and says so, or else leaves it selected and says that.
 * @param {string} selector of the field @param {string} copied what to say */
export async function copyField(selector, copied = t("common.copied")) {
  const field = /** @type {HTMLInputElement} */ (document.querySelector(selector));
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // Plain HTTP and browsers inside apps have no clipboard, but a selection can still be copied.
    field.closest("details")?.setAttribute("open", "");
    field.hidden = false;
    field.focus();
    field.select();
    if (!document.execCommand("copy")) return toast(t("common.copyByHand"));
  }
  toast(copied);
}

/** Opens the phone's list of apps. If that fails, copies the field instead.
 * @param {ShareData} message @param {string} selector of the field */
export function shareOrCopy(message, selector) {
  navigator.share(message).catch(({ name }) => {
    if (name !== "AbortError") copyField(selector);
  });
}
