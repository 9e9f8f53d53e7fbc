// What the players and their teams are called.
import { isolated, t } from "../shell/i18n.js";
import { html } from "../vendor/lit-html.js";

/** @import {SeatedPlayer, Seating} from "../engine/protocol.js" */

const graphemes = Intl.Segmenter ? new Intl.Segmenter() : null;

/** @param {SeatedPlayer[]} players @param {number} seat */
export function defaultName(players, seat) {
  if (players[seat].bot) return t(`common.botName.${seat}`);
  const isAlone = players.filter((player) => !player.bot).length === 1;
  return isAlone ? t("common.you") : t("common.player", { number: seat + 1 });
}

/** @param {Pick<Seating, "players">} seating @param {number} seat */
export function playerName({ players }, seat) {
  return players[seat].name || defaultName(players, seat);
}

/** "Us" and "them" for a person alone; names when people share the phone.
 * @param {Seating} seating @param {number} team */
export function teamName(seating, team) {
  if (seating.alone !== null) return t(team === seating.ourTeam ? "common.us" : "common.them");
  const [first, second] = seating.teams[team].map((seat) => isolated(playerName(seating, seat)));
  return t("common.pair", { first, second });
}

/** Our team first. @param {Seating} seating */
export function teamsInOrder({ ourTeam }) {
  return [ourTeam, 1 - ourTeam];
}

/** The class that colours a team. @param {Seating} seating @param {number} team */
export function teamClass({ ourTeam }, team) {
  return team === ourTeam ? "ours" : "theirs";
}

/** @param {Seating} seating @param {number} seat */
export function seatClass(seating, seat) {
  return seating.teams[seating.ourTeam].includes(seat) ? "ours" : "theirs";
}

/** An eight-pointed star with the player's initial. @param {SeatedPlayer[]} players @param {number} seat */
export function avatar(players, seat) {
  const name = playerName({ players }, seat);
  const initial = graphemes?.segment(name).containing(0)?.segment ?? [...name][0];
  const isNumbered = name === t("common.player", { number: seat + 1 });
  const sign = isNumbered ? name.at(-1) : initial;
  return html`<span class="avatar" aria-hidden="true" data-initial=${sign ?? ""}></span>`;
}
