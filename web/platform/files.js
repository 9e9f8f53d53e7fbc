const FILE_KEPT_MS = 60_000; // time for the browser to take the download

/** Hands a file to the browser's downloads. @param {Blob} file @param {string} download its name */
export function offerFile(file, download) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), FILE_KEPT_MS);
}
