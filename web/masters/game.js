// One deal of a masters' series. The engine saves it after every action.
import { ask } from "../engine/ask.js";
import { t } from "../shell/i18n.js";

/** @param {import("../engine/protocol.js").SeriesPlace & {deals: number}} params
 * @returns {import("../table/types.js").Game} */
export function game({ series, number, deals }) {
  // The expert plays while the score sheet is read. A failure shows on the series' own screen.
  const score = () => ask({ type: "masters_series", series }).catch(() => {});
  return {
    opening: { type: "open_series", series, number },
    place: t("common.masters.deal", { number: number + 1, deals }),
    onRecord() {},
    onRest: ({ sheet }) => sheet && score(),
  };
}
