// The player's result beside the sender's.

import { practise } from "../coach/practice.js";
import { ask } from "../engine/ask.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { go, home } from "../shell/router.js";
import { button } from "../ui/button.js";
import { loadPage } from "../ui/loading.js";
import { html, nothing } from "../vendor/lit-html.js";
import { SHARING_STRINGS, SHARING_STYLES } from "./assets.js";
import { comparisonView } from "./comparison.js";

export const strings = SHARING_STRINGS;
export const styles = SHARING_STYLES;

/** @param {HTMLElement} root @param {{record: string}} params */
export function open(root, { record }) {
  return loadPage(root, t("sharing.result"), async ({ draw }) => {
    const { data } = await ask({ type: "challenge_result" }, record);
    const seat = data.againAt;
    const label = t(data.isReply ? "sharing.reply" : "sharing.share");
    const share = (kind = "") =>
      button("share", icon("share-2"), label, () => go("share", { record, deal: 0 }), kind);
    draw(html`${comparisonView(data)}
      <div class="page-foot">${seat === null ? share("primary") : button("again", icon("rotate-ccw"), t("sharing.playAgain"), () => practise(record, { seat }), "primary")}</div>
      ${seat === null ? nothing : share()}
      ${button("home", nothing, t("common.home"), home, "quiet")}`);
  });
}
