import { need } from "../offline/needs.js";

const FILE_KEPT_MS = 60_000; // time for the browser to take the download

/** Asks for a download, and shows what to do if none comes. @param {Blob} file @param {string} name */
export function offerFile(file, name) {
  askForDownload(file, name);
  need("ui/file-help.js")
    .then(() => import("./file-help.js"))
    .then(({ showFileNotice }) => showFileNotice(file, name))
    .catch(() => {});
}

/** A page is never told whether it worked. @param {Blob} file @param {string} download its name */
export function askForDownload(file, download) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), FILE_KEPT_MS);
}
