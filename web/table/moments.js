// A ruff, a belote, or the deal being decided, shown for as long as the director holds its frame.
import { suitDisc } from "../cards/suits.js";
import { t } from "../shell/i18n.js";
import { SPEEDS, settings } from "../shell/settings.js";
import { teamClass } from "../ui/players.js";
import { outcomeTitle } from "../ui/scores.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import {Frame, Highlight, Lineup} from "../engine/protocol.js" */

/** The verdict, where the trick lay. What the eighth trick decides is left to the score sheet.
 * @param {Frame} frame */
export function momentView({ highlight, lineup, table }) {
  if (!highlight?.headline || table.toAct === null) return nothing;
  const title = outcomeTitle(lineup, { headline: highlight.headline });
  const words = html`<b>${title}</b>${t(`sheet.moment.${highlight.code}`)}`;
  return moment("is-verdict", lineup, highlight, words);
}

/** What a card has just done. It stands in for the prompt, clear of the trick. @param {Frame} frame */
export function callView({ highlight, lineup, table }) {
  if (!highlight || highlight.headline || !table.trump) return null;
  const words = [suitDisc(table.trump), t(`sheet.moment.${highlight.code}`)];
  return moment("is-call", lineup, highlight, words);
}

/** @param {string} kind @param {Lineup} lineup @param {Highlight} highlight @param {unknown} words */
function moment(kind, lineup, { code, team, isGoodNews }, words) {
  return html`<span class="moment ${kind} ${teamClass(lineup, team)} ${isGoodNews ? "is-good" : ""}"
    data-moment=${code} .style=${`--pace: ${SPEEDS[settings.speed]}`}>${words}</span>`;
}
