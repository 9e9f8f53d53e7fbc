import { go } from "../shell/router.js";

/** Plays a finished deal again from `seat`, after the first `kept` of its moves.
 * @param {string} record
 * @param {{seat: number, deal?: number, kept?: number, fromReview?: boolean}} start */
export function practise(record, start) {
  const choice = { deal: 0, kept: 0, ...start };
  return go("table", { game: "practice", record, opening: { type: "practise", ...choice } });
}
