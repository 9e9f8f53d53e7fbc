import { back } from "../shell/router.js";
import { codeOf, toastError } from "../ui/errors.js";

/** Guards a form's ways to save: a second tap does nothing while the first is at work, or once it
 * has saved. The form is left once it has saved, or if another tab has changed the pad.
 * @param {HTMLElement} root @param {() => unknown} leave
 * @returns {(save: () => Promise<boolean>) => Promise<void>} `save` gives whether it saved */
export function saveOnce(root, leave = back) {
  let isBusy = false;
  return async (save) => {
    if (isBusy) return;
    isBusy = true;
    isBusy = await save().catch((error) => {
      toastError(error);
      return codeOf(error) === "pad_changed";
    });
    if (isBusy && root.isConnected) leave();
  };
}
