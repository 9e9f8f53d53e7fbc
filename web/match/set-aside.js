// A save that this release cannot open is the player's to take away.
import { showNotice } from "../shell/notices.js";
import { offerFile } from "../ui/files.js";

export function watchSavesSetAside() {
  addEventListener("belot:set-aside", (event) => {
    const { record, cause } = /** @type {CustomEvent} */ (event).detail;
    const keep = { name: "keep-copy", run: () => offerCopy(record) };
    showNotice(`save-${cause}`, `device.save.${cause}`, keep);
  });
}

/** @param {string} record */
export function offerCopy(record) {
  offerFile(new Blob([record], { type: "application/json" }), "belot-save.json");
}
