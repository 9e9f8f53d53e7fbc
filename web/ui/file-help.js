// Other ways to take a text file away, for browsers inside apps, which drop downloads in silence.
import { loadStrings, t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { toast } from "../shell/live.js";
import { dismissNotice, showNotice } from "../shell/notices.js";
import { html, nothing } from "../vendor/lit-html.js";
import { button } from "./button.js";
import { copyField } from "./copy.js";
import { openDialog } from "./dialog.js";

// Android passes the clipboard through a buffer of 1 MB, at two bytes a character.
const MOST_KILOBYTES_COPIED = 400;

/** @param {Blob} file @param {string} name */
export async function showFileNotice(file, name) {
  await loadStrings("backup");
  const run = () => {
    dismissNotice("file");
    openFileHelp(file, name);
  };
  showNotice("file", "backup.file.asked", { name: "no-file", label: "backup.file.missing", run });
}

/** @param {Blob} file @param {string} name */
export async function openFileHelp(file, name) {
  // Read first: Safari lets a page copy only in the tap itself.
  const text = file.size <= MOST_KILOBYTES_COPIED * 1000 ? await file.text() : null;
  if (document.querySelector("[data-file-help]")) return;
  // Chromium shares only the types on its list, by both name and type. Text is on it; JSON is not.
  const files = [new File([file], name.replace(/\.json$/, ".txt"), { type: "text/plain" })];
  const sharing = navigator.canShare?.({ files })
    ? button("share-file", icon("share-2"), t("backup.file.share"), () => share(files), "primary")
    : nothing;
  const copy = () => copyField("[data-file-help] ~ textarea", t("backup.file.copied"));
  const copying =
    text === null
      ? html`<p>${t("backup.file.tooLongToCopy", { kilobytes: MOST_KILOBYTES_COPIED })}</p>`
      : html`${button("copy-file", icon("copy"), t("backup.file.copy"), copy)}
        <textarea class="text-field" hidden readonly dir="ltr" rows="3" aria-label=${t("backup.file.text")} .value=${text}></textarea>`;
  openDialog(
    t("backup.file.missing"),
    () => html`<p data-file-help>${t("backup.file.advice")}</p>${sharing}${copying}`,
  );
}

/** @param {File[]} files */
function share(files) {
  // floor-ok share: its button is offered only where canShare agrees
  return navigator.share({ files }).catch(({ name }) => {
    // These two mean that the player changed their mind, or tapped twice.
    if (!["AbortError", "InvalidStateError"].includes(name)) toast(t("backup.file.shareFailed"));
  });
}
