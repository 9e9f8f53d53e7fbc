// A try at a friend's deal, or at a typed one.
import { go } from "../shell/router.js";

/** @returns {import("../table/types.js").Game} */
export function game() {
  return { finish: (_, record) => go("challenge-result", { record }, { replace: true }) };
}
