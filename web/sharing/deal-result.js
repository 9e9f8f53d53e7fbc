// How one person's try at a challenge ended.
import { suitDisc } from "../cards/suits.js";
import { num, say, t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { go } from "../shell/router.js";
import { button } from "../ui/button.js";
import { teamName } from "../ui/players.js";
import { outcomeTitle, signed, teamTotals } from "../ui/scores.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import {Attempt} from "../engine/protocol.js" */

/** @param {{name: string, source: string}} challenge */
export function senderName({ name, source }) {
  return name || t(source === "text" ? "sharing.written" : "sharing.friend");
}

/** @param {"mine" | "theirs"} whose @param {string} name @param {Attempt} result */
export function dealResult(whose, name, result) {
  const { trump, takers, scores, margin, lineup, record } = result;
  return html`<section class="panel challenge-result" data-result=${whose}>
    <h3><bdi>${name}</bdi></h3>
    <b class="margin" dir="ltr">${margin ? signed(margin) : num(0)}</b>
    ${teamTotals(lineup, scores)}
    <p class="note">
      ${trump && takers !== null ? html`${suitDisc(trump)} ${say("sheet.takers", { team: teamName(lineup, takers) })}<br />` : nothing}
      <span class="muted">${outcomeTitle(lineup, result)}</span>
    </p>
    ${lineup.assisted ? html`<span class="chip">${t("sharing.assisted")}</span>` : nothing}
    ${button("review", icon("search"), t("sheet.review"), () => go("review", { record, deal: 0 }))}
  </section>`;
}
