// What the players and their teams are called.
import { isolated, t } from "../shell/i18n.js";
import { portrait } from "./portrait.js";

/** @import {SeatedPlayer, Seating} from "../engine/protocol.js" */

/** In ems: room for "Mohammadhossein", and for a line of a ribbon on the narrowest phone. */
const WIDEST_IN_A_PAIR = 9.5;
const SHORTENED_TO = 8;
/** A flag, or a character with whatever rides on it or is joined to it. */
const LETTER = /\p{RI}{2}|.(?:\p{M}|\p{Emoji_Modifier}|\u200d.)*/gu;

/** @type {CanvasRenderingContext2D | null} */
let ruler = null;

/** Words the engine's choice for a seat that has no name.
 * @param {Pick<SeatedPlayer, "called" | "portrait">} player @param {number} seat */
export function defaultName({ called, portrait }, seat) {
  if (called === "portrait") return t(`common.cast.${portrait}`);
  return called === "you" ? t("common.you") : t("common.player", { number: seat + 1 });
}

/** @param {Pick<Seating, "players">} seating @param {number} seat */
export function playerName({ players }, seat) {
  return players[seat].name || defaultName(players[seat], seat);
}

/** "Us" and "them" for a person alone; names when people share the phone.
 * @param {Seating} seating @param {number} team */
export function teamName(seating, team) {
  if (seating.alone !== null) return t(team === seating.ourTeam ? "common.us" : "common.them");
  const [first, second] = seating.teams[team].map((seat) =>
    isolated(shortened(playerName(seating, seat))),
  );
  return t("common.pair", { first, second });
}

/** Sixteen wide letters, twice over, would push a score or a button off the screen.
 * @param {string} name */
function shortened(name) {
  if (widthOf(name) <= WIDEST_IN_A_PAIR) return name;
  const letters = [...(name.match(LETTER) ?? [])];
  while (letters.length > 1 && widthOf(`${letters.join("")}…`) > SHORTENED_TO) letters.pop();
  return `${letters.join("")}…`;
}

/** In ems, in bold. @param {string} text */
function widthOf(text) {
  if (!ruler) {
    ruler = document.createElement("canvas").getContext("2d");
    if (ruler) ruler.font = `800 16px ${getComputedStyle(document.body).fontFamily}`;
  }
  return (ruler?.measureText(text).width ?? 0) / 16;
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

/** @param {SeatedPlayer[]} players @param {number} seat */
export function avatar(players, seat) {
  return portrait(players[seat].portrait);
}
