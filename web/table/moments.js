// A ruff, a belote, or the deal being decided, shown for as long as the director holds its frame.
import { suitDisc } from "../cards/suits.js";
import { t } from "../shell/i18n.js";
import { SPEEDS, settings } from "../shell/settings.js";
import { seatClass, teamClass } from "../ui/players.js";
import { outcomeTitle } from "../ui/scores.js";
import { html, nothing } from "../vendor/lit-html.js";
import { announcedBy, kindNames, shownIn, shownView } from "./declarations.js";

/** @import {Frame, Highlight, Lineup} from "../engine/protocol.js" */

/** The verdict, where the trick lay. What the eighth trick decides is left to the score sheet.
 * @param {Frame} frame */
export function momentView(frame) {
  const { event, highlight, lineup, table } = frame;
  if (event.type === "swept" && event.shows) return declaredView(frame);
  if (!highlight?.headline || table.toAct === null) return nothing;
  const title = outcomeTitle(lineup, { headline: highlight.headline });
  const words = html`<b>${title}</b>${t(`sheet.moment.${highlight.code}`)}`;
  return moment("is-verdict", lineup, highlight, words);
}

/** They may decide the deal there and then. @param {Frame} frame */
function declaredView(frame) {
  const { highlight, lineup, table } = frame;
  const [first] = shownIn(table);
  const title = t(highlight ? `sheet.moment.${highlight.code}` : "table.declared");
  return html`<div class="moment is-verdict is-declared ${first ? seatClass(lineup, first.seat) : ""}"
    data-moment="declared" .style=${`--pace: ${SPEEDS[settings.speed]}`}><b>${title}</b>${shownView(frame)}</div>`;
}

/** What a card has just done. It stands in for the prompt, clear of the trick. @param {Frame} frame */
export function callView({ event, highlight, lineup, table }) {
  if (!highlight || highlight.headline || !table.trump) return null;
  const kinds = event.type === "played" ? kindNames(announcedBy(table, event.seat)) : [];
  const isOfTrumps = highlight.code !== "declares";
  const calls = isOfTrumps ? [t(`sheet.moment.${highlight.code}`), ...kinds] : kinds;
  const words = [isOfTrumps ? suitDisc(table.trump) : nothing, calls.join(t("common.comma"))];
  return moment(`is-call ${calls.length > 1 ? "is-long" : ""}`, lineup, highlight, words);
}

/** @param {string} kind @param {Lineup} lineup @param {Highlight} highlight @param {unknown} words */
function moment(kind, lineup, { code, team, isGoodNews }, words) {
  return html`<span class="moment ${kind} ${teamClass(lineup, team)} ${isGoodNews ? "is-good" : ""}"
    data-moment=${code} .style=${`--pace: ${SPEEDS[settings.speed]}`}>${words}</span>`;
}
