// A ruff, a belote, or the deal being decided, shown for as long as the director holds its frame.
import { suitDisc } from "../cards/suits.js";
import { t } from "../shell/i18n.js";
import { SPEEDS, settings } from "../shell/settings.js";
import { teamClass } from "../ui/players.js";
import { html, nothing } from "../vendor/lit-html.js";
import { outcomeTitle } from "./score-sheet.js";

/** @import {Frame} from "../engine/protocol.js" */

/** @param {Frame} frame */
export function momentView({ highlight, lineup, table }) {
  // What the eighth trick decides is left to the score sheet.
  if (!highlight || (highlight.headline && table.toAct === null)) return nothing;
  const { code, team, isGoodNews, headline } = highlight;
  const words = t(`sheet.moment.${code}`);
  return html`<div class="moment ${teamClass(lineup, team)} ${isGoodNews ? "is-good" : ""}"
    data-moment=${code} aria-hidden="true" .style=${`--pace: ${SPEEDS[settings.speed]}`}>
    ${
      headline
        ? html`<p class="moment-verdict"><b>${outcomeTitle(lineup, { headline })}</b>${words}</p>`
        : html`<p class="moment-call">${table.trump ? suitDisc(table.trump) : nothing}${words}</p>`
    }
  </div>`;
}
