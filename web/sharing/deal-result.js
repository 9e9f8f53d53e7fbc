// How one person's try at a challenge ended.
import { suitDisc } from "../cards/suits.js";
import { num, say, t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { go } from "../shell/router.js";
import { button } from "../ui/button.js";
import { teamName } from "../ui/players.js";
import { html, nothing } from "../vendor/lit-html.js";
import { teamTotals } from "./parts.js";

/** @import {Lineup, DealLine} from "../engine/protocol.js" */
/** @typedef {DealLine & {margin: number, lineup: Lineup, record: string}} Result */

/** @param {{name: string, source: string}} challenge */
export function senderName({ name, source }) {
  return name || t(source === "text" ? "sharing.written" : "sharing.friend");
}

/** @param {"mine" | "theirs"} whose @param {string} name @param {Result} result */
export function dealResult(
  whose,
  name,
  { outcome, trump, takers, scores, margin, lineup, record },
) {
  const signed = (margin > 0 ? "+" : "") + num(margin);
  return html`<section class="panel deal-result" data-result=${whose}>
    <h3><bdi>${name}</bdi></h3>
    <b class="margin" dir="ltr">${signed}</b>
    ${teamTotals(lineup, scores)}
    <p class="note">
      ${trump && takers !== null ? html`${suitDisc(trump)} ${say("sheet.takers", { team: teamName(lineup, takers) })}<br />` : nothing}
      <span class="muted">${t(`sheet.outcome.${outcome}`)}</span>
    </p>
    ${lineup.assisted ? html`<span class="chip">${t("sharing.assisted")}</span>` : nothing}
    ${button("review", icon("search"), t("sheet.review"), () => go("review", { record, deal: 0 }))}
  </section>`;
}
