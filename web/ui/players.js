// What the players and their teams are called.
import { isolated, t } from "../shell/i18n.js";
import { html } from "../vendor/lit-html.js";

/** @typedef {import("../shell/settings.js").Player} Player */
/**
 * @typedef {object} Company who is playing, as the engine describes it
 * @property {string} kind
 * @property {Player[]} players
 * @property {number | null} alone the only person's seat, or null when there are several
 * @property {number} ourTeam
 * @property {number[][]} teams each team's seats
 * @property {string[]} rules
 * @property {boolean} assisted
 */

const graphemes = Intl.Segmenter ? new Intl.Segmenter() : null;

/** @param {Player[]} players @param {number} seat */
export function defaultName(players, seat) {
  if (players[seat].bot) return t(`common.botName.${seat}`);
  const isAlone = players.filter((player) => !player.bot).length === 1;
  return isAlone ? t("common.you") : t("common.player", { number: seat + 1 });
}

/** @param {Pick<Company, "players">} company @param {number} seat */
export function playerName({ players }, seat) {
  return players[seat].name || defaultName(players, seat);
}

/** "Us" and "them" for a person alone; names when people share the phone.
 * @param {Company} company @param {number} team */
export function teamName(company, team) {
  if (company.alone !== null) return t(team === company.ourTeam ? "common.us" : "common.them");
  const [first, second] = company.teams[team].map((seat) => isolated(playerName(company, seat)));
  return t("common.pair", { first, second });
}

/** Our team first. @param {Company} company */
export function teamsInOrder({ ourTeam }) {
  return [ourTeam, 1 - ourTeam];
}

/** The class that colours a team. @param {Company} company @param {number} team */
export function teamClass({ ourTeam }, team) {
  return team === ourTeam ? "ours" : "theirs";
}

/** @param {Company} company @param {number} seat */
export function seatClass(company, seat) {
  return company.teams[company.ourTeam].includes(seat) ? "ours" : "theirs";
}

/** An eight-pointed star with the player's initial. @param {Player[]} players @param {number} seat */
export function avatar(players, seat) {
  const name = playerName({ players }, seat);
  const initial = graphemes?.segment(name).containing(0)?.segment ?? [...name][0];
  const isNumbered = name === t("common.player", { number: seat + 1 });
  const sign = isNumbered ? name.at(-1) : initial;
  return html`<span class="avatar" aria-hidden="true" data-initial=${sign ?? ""}></span>`;
}
