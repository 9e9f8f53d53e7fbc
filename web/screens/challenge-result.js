// The player's result beside the sender's.
import { suitDisc } from "../cards/suits.js";
import { num, say, t } from "../i18n.js";
import { ask } from "../platform/engine.js";
import { go, home } from "../router.js";
import { loadPage } from "../sharing/loading.js";
import { button, SHARED_STRINGS, SHARED_STYLES, teamTotals, warning } from "../sharing/parts.js";
import { icon } from "../ui/icon.js";
import { teamName } from "../ui/players.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import {Company, DealLine} from "../table/types.js" */
/** @typedef {DealLine & {margin: number, assisted: boolean, record: string}} Result */

export const strings = SHARED_STRINGS;
export const styles = SHARED_STYLES;

/** @param {HTMLElement} root @param {{record: string}} params */
export function open(root, { record }) {
  return loadPage(root, t("sharing.result"), async (draw) => {
    const { data } = await ask({ type: "challenge_result", deal: 0 }, record);
    const { company, verdict, lead, mine, theirs } = data;
    const name = data.name || t(data.source === "text" ? "sharing.written" : "sharing.friend");
    const kind = theirs ? "rival" : "alone";
    draw(html`<section class="hero rug" data-verdict=${verdict}>
        ${verdict === "ahead" ? icon("trophy") : icon("swords")}
        <h2>${say(`sharing.verdict.${kind}.${verdict}`, { name })}</h2>
        ${lead ? html`<p class="note">${t("sharing.lead", { lead })}</p>` : nothing}
      </section>
      <div class="results">
        ${resultView("mine", t("common.you"), company, { ...mine, record })}
        ${theirs ? resultView("theirs", name, company, theirs) : nothing}
      </div>
      ${data.botsChanged ? warning("botsChanged") : nothing}
      ${button("share", icon("share-2"), t(theirs && data.source === "link" ? "sharing.reply" : "sharing.share"), () => go("share", { record, deal: 0 }), "primary")}
      ${button("home", nothing, t("common.home"), home, "quiet")}`);
  });
}

/** @param {string} whose @param {string} name @param {Company} company @param {Result} result */
function resultView(
  whose,
  name,
  company,
  { outcome, trump, takers, scores, margin, assisted, record },
) {
  return html`<section class="panel" data-result=${whose}>
    <h3><bdi>${name}</bdi></h3>
    <b class="margin" dir="ltr">${margin < 0 ? "−" : margin > 0 ? "+" : ""}${num(Math.abs(margin))}</b>
    ${teamTotals(company, scores)}
    <p class="note">
      ${trump && takers !== null ? html`${suitDisc(trump)} ${say("sheet.takers", { team: teamName(company, takers) })}<br />` : nothing}
      <span class="muted">${t(`sheet.outcome.${outcome}`)}</span>
    </p>
    ${assisted ? html`<span class="chip">${t("sharing.assisted")}</span>` : nothing}
    ${button("review", icon("search"), t("sheet.review"), () => go("review", { record, deal: 0 }))}
  </section>`;
}
