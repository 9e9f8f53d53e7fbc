import { stringsUnder, t } from "../shell/i18n.js";

const SEATS = [0, 1, 2, 3];

/** The engine has no words of its own, and needs these to keep the players' names apart.
 * @returns {import("../engine/protocol.js").DefaultNames} */
export function defaultNames() {
  return {
    alone: t("common.you"),
    people: SEATS.map((seat) => t("common.player", { number: seat + 1 })),
    bots: stringsUnder("common", "cast"),
  };
}
