// What this release cannot read is the player's to take away.
import { showNotice } from "../shell/notices.js";
import { readItem } from "../storage/items.js";
import { offerFile } from "../ui/files.js";

/** @import {SetAside} from "../engine/protocol.js" */

export function watchSetAside() {
  addEventListener("belot:set-aside", (event) => {
    const { of, key, cause } = /** @type {CustomEvent<SetAside>} */ (event).detail;
    const text = readItem(key) ?? "";
    const keep = { name: "keep-copy", run: () => offerCopy(text) };
    showNotice(`save-${cause}`, `device.${of === "match" ? "save" : "data"}.${cause}`, keep);
  });
}

/** @param {string} text */
export function offerCopy(text) {
  offerFile(new Blob([text], { type: "application/json" }), "belot-save.json");
}
