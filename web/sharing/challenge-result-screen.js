// The player's result beside the sender's.

import { ask } from "../engine/ask.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { go, home } from "../shell/router.js";
import { button } from "../ui/button.js";
import { loadPage } from "../ui/loading.js";
import { html, nothing } from "../vendor/lit-html.js";
import { comparisonView } from "./comparison.js";
import { SHARED_STRINGS, SHARED_STYLES } from "./parts.js";

export const strings = SHARED_STRINGS;
export const styles = SHARED_STYLES;

/** @param {HTMLElement} root @param {{record: string}} params */
export function open(root, { record }) {
  return loadPage(root, t("sharing.result"), async ({ draw }) => {
    const { data } = await ask({ type: "challenge_result" }, record);
    const isUnplayed = data.againAt !== null;
    const opening = { type: "practise", deal: 0, seat: data.againAt, kept: 0 };
    const playAgain = () => go("table", { game: "practice", record, opening });
    draw(html`${comparisonView(data)}
      ${isUnplayed ? button("again", icon("rotate-ccw"), t("sharing.playAgain"), playAgain, "primary") : nothing}
      ${button("share", icon("share-2"), t(data.isReply ? "sharing.reply" : "sharing.share"), () => go("share", { record, deal: 0 }), isUnplayed ? "" : "primary")}
      ${button("home", nothing, t("common.home"), home, "quiet")}`);
  });
}
