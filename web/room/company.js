// Picks people out of a lobby, and names them.
import { isolated, t } from "../shell/i18n.js";
import { playerName } from "../ui/players.js";

/** @import {Lobby} from "../engine/protocol.js" */

/** The seats of the other phones' people. @param {Lobby} lobby */
export function othersIn({ seating: { players }, seat: own }) {
  return [...players.keys()].filter((seat) => seat !== own && !players[seat].bot);
}

/** @param {Lobby} lobby @param {Lobby["presence"][number][]} kinds */
export function othersWho(lobby, ...kinds) {
  return othersIn(lobby).filter((seat) => kinds.includes(lobby.presence[seat]));
}

/** The values for a string about these people. @param {Lobby} lobby @param {readonly number[]} seats */
export function namesAt({ seating }, seats) {
  const names = seats.map((seat) => isolated(playerName(seating, seat)));
  return { names: names.join(t("common.comma")), count: seats.length };
}
