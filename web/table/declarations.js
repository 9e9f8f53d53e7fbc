// Sequences and carrés: the kinds that are announced, and the cards of those that count.
import { cardPicture } from "../cards/card.js";
import { num, say, t } from "../shell/i18n.js";
import { playerName, seatClass } from "../ui/players.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import {Announced, Frame, Lineup, Table} from "../engine/protocol.js" */

/** What a seat has announced, until the first trick is swept away.
 * @param {Table} table @param {number} seat */
export function announcedBy({ declarations, lastTrick }, seat) {
  return lastTrick.length
    ? []
    : declarations.filter((each) => each.seat === seat).map(({ kind }) => kind);
}

/** A hand has two at most, so two alike are named once. @param {readonly string[]} kinds */
export function kindNames(kinds) {
  const names = kinds.map((kind) => t(`table.declared.${kind}`));
  return names.length > 1 && kinds[0] === kinds[1]
    ? [t("table.declared.twice", { kind: names[0] })]
    : names;
}

/** @param {Table} table */
export function shownIn({ declarations }) {
  return declarations.filter(({ cards }) => cards.length);
}

/** Those that count, or why none does. @param {Frame} frame */
export function shownView({ table, lineup }) {
  const shown = shownIn(table);
  if (!shown.length) return html`<p>${t("table.declared.equal")}</p>`;
  return html`<ul class="declared-list">${bySeat(shown).map((own) => entry(lineup, own))}</ul>`;
}

/** All that the table knows of this deal's. @param {Frame} frame */
export function declarationsSoFar(frame) {
  const { table, lineup } = frame;
  const isSettled = table.lastTrick.length > 0;
  if (!table.declarations.length)
    return html`<p>${t(isSettled ? "table.declared.none" : "table.declared.notYet")}</p>`;
  const others = table.declarations.filter(({ cards }) => !cards.length);
  /** @param {Announced[]} own */
  const line = (own) => {
    const words = { name: playerName(lineup, own[0].seat), kind: kindList(own) };
    return html`<p class="muted">${say(isSettled ? "table.declared.lost" : "table.declared.by", words)}</p>`;
  };
  return html`${isSettled ? shownView(frame) : nothing} ${bySeat(others).map(line)}
    ${isSettled ? nothing : html`<p>${t("table.declared.shownSoon")}</p>`}`;
}

/** @param {Announced[]} declarations */
function bySeat(declarations) {
  const seats = new Set(declarations.map(({ seat }) => seat));
  return [...seats].map((seat) => declarations.filter((each) => each.seat === seat));
}

/** @param {Announced[]} own */
function kindList(own) {
  return kindNames(own.map(({ kind }) => kind)).join(t("common.comma"));
}

/** @param {Lineup} lineup @param {Announced[]} own one seat's */
function entry(lineup, own) {
  const [{ seat }] = own;
  const total = own.reduce((sum, { points }) => sum + (points ?? 0), 0);
  /** @param {Announced} declaration */
  const row = ({ kind, cards }) =>
    html`<span data-declared=${kind}>${cards.map(({ card, trump }) => cardPicture({ card, trump }))}</span>`;
  return html`<li class=${seatClass(lineup, seat)}>
    <p><bdi>${playerName(lineup, seat)}</bdi> ${kindList(own)} <strong dir="ltr">+${num(total)}</strong></p>
    <div class="declared-cards">${own.map(row)}</div>
  </li>`;
}
