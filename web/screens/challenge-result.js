// The player's result beside the sender's.
import { say, t } from "../i18n.js";
import { ask } from "../platform/engine.js";
import { go, home } from "../router.js";
import { dealResult, senderName } from "../sharing/deal-result.js";
import { loadPage } from "../sharing/loading.js";
import { SHARED_STRINGS, SHARED_STYLES, warning } from "../sharing/parts.js";
import { button } from "../ui/button.js";
import { icon } from "../ui/icon.js";
import { html, nothing } from "../vendor/lit-html.js";

export const strings = SHARED_STRINGS;
export const styles = SHARED_STYLES;

/** @param {HTMLElement} root @param {{record: string}} params */
export function open(root, { record }) {
  return loadPage(root, t("sharing.result"), async (draw) => {
    const { data } = await ask({ type: "challenge_result", deal: 0 }, record);
    const { verdict, lead, mine, theirs } = data;
    const name = senderName(data);
    const kind = theirs ? "rival" : "alone";
    const isUnplayed = mine.takers === null;
    const opening = { type: "practise", deal: 0, seat: mine.company.alone, kept: 0 };
    const playAgain = () => go("practice", { record, opening });
    draw(html`<section class="hero rug" data-verdict=${verdict}>
        ${verdict === "ahead" ? icon("trophy") : icon("swords")}
        <h2>${say(`sharing.verdict.${kind}.${verdict}`, { name })}</h2>
        ${lead ? html`<p class="note">${t("sharing.lead", { lead })}</p>` : nothing}
      </section>
      <div class="results">
        ${dealResult("mine", t("common.you"), mine)}
        ${theirs ? dealResult("theirs", name, theirs) : nothing}
      </div>
      ${data.botsChanged ? warning("botsChanged") : nothing}
      ${isUnplayed ? button("again", icon("rotate-ccw"), t("sharing.playAgain"), playAgain, "primary") : nothing}
      ${button("share", icon("share-2"), t(theirs && data.source === "link" ? "sharing.reply" : "sharing.share"), () => go("share", { record, deal: 0 }), isUnplayed ? "" : "primary")}
      ${button("home", nothing, t("common.home"), home, "quiet")}`);
  });
}
