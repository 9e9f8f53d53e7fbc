// One deal of a masters' series. The engine saves it after every action.
import { ask } from "../engine/ask.js";

/** @param {import("../engine/protocol.js").SeriesPlace} params
 * @returns {import("../table/types.js").Game} */
export function game({ series, number }) {
  // The expert plays while the score sheet is read. A failure shows on the series' own screen.
  const score = () => ask({ type: "masters_series", series }).catch(() => {});
  return {
    opening: { type: "open_series", series, number },
    onRecord() {},
    onRest: ({ sheet }) => sheet && score(),
  };
}
