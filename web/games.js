// The ways to play on this phone. They share one table screen, and what differs is in a game.js.
import { need } from "./offline/needs.js";
import { tableScreen } from "./table/table-screen.js";

/** @import {Request} from "./table/types.js" */
/**
 * @typedef {({game?: "match"} & import("./match/start-match.js").MatchChoice)
 *   | ({game: "daily"} & import("./daily/game.js").DailyDeal)
 *   | ({game: "masters", deals: number} & import("./engine/protocol.js").SeriesPlace)
 *   | ({game: "challenge" | "lesson" | "puzzle" | "practice"} & {opening: Request, record?: string})} TableParams
 */

/** Practice adds nothing to the table. */
const GAMES = {
  match: "match/game.js",
  challenge: "sharing/game.js",
  daily: "daily/game.js",
  lesson: "lessons/game.js",
  masters: "masters/game.js",
  puzzle: "progress/game.js",
  practice: null,
};

/** @param {TableParams} params */
export async function screenFor({ game = "match" }) {
  if (GAMES[game]) await need(GAMES[game]);
  return tableScreen(game, GAMES[game] ? await import(`./${GAMES[game]}`) : {});
}
