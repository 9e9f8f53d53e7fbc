// Sends a finished deal to a friend: as a link, a QR code or text.

import { ask } from "../engine/ask.js";
import { inTurn } from "../engine/in-turn.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { button } from "../ui/button.js";
import { copyField } from "../ui/copy.js";
import { choiceField } from "../ui/fields.js";
import { loadPage } from "../ui/loading.js";
import { playerName } from "../ui/players.js";
import { qrCode } from "../ui/qr-code.js";
import { html, nothing } from "../vendor/lit-html.js";
import { SHARING_STRINGS, SHARING_STYLES } from "./assets.js";
import { linkTo, sendButtons, senderField } from "./sending.js";

/** @import {SharedDeal, ShareRequest} from "../engine/protocol.js" */
/** @typedef {Omit<ShareRequest, "deal" | "now">} Choice */

export const strings = [...SHARING_STRINGS, "setup"];
export const styles = SHARING_STYLES;

/** @param {HTMLElement} root @param {{record: string, deal: number}} params */
export function open(root, { record, deal }) {
  return loadPage(root, t("sharing.share"), async ({ draw, signal }) => {
    // However fast a name is typed, its last letter is stored last.
    const afterTheOthers = inTurn();

    /** @param {Choice} choice */
    async function show(choice) {
      const { data } = await ask({ type: "share_deal", deal, now: Date.now(), ...choice }, record);
      if (signal.aborted) return;
      draw(shareView(data, (next) => afterTheOthers(() => show(next))));
      // Another seat has another name, which replaces whatever was typed.
      const field = /** @type {HTMLInputElement} */ (root.querySelector('[name="name"]'));
      if (choice.name === undefined) field.value = data.name;
    }
    await show({});
  });
}

/** @param {SharedDeal} shared @param {(choice: Choice) => unknown} choose */
function shareView(shared, choose) {
  const { text, seat, people, lineup } = shared;
  const link = linkTo(shared.fragment);
  const names = {
    send: t("sharing.sendLink"),
    copy: t("sharing.copyLink"),
    copyAction: "copy-link",
  };
  const seatField = choiceField({
    name: "seat",
    legend: t("sharing.whoseCards"),
    choices: people.map((person) => [person, html`<bdi>${playerName(lineup, person)}</bdi>`]),
    value: seat,
    onChange: (person) => choose({ seat: person }),
  });
  return html`${people.length > 1 ? seatField : nothing}
    <section class="hero rug is-tight">
      ${qrCode(link, t("sharing.qr"))}
      <p class="note">${t("sharing.qr.note")}</p>
    </section>
    ${senderField(shared, (name) => choose({ seat, name }))}
    <div class="page-foot">${sendButtons({ text: t("sharing.message"), url: link }, '[name="link"]', names)}</div>
    <details class="panel">
      <summary>${t("sharing.asText")}</summary>
      <div class="offer">
        <input class="text-field notation" name="link" dir="ltr" readonly aria-label=${t("sharing.link")} .value=${link} />
        <textarea class="text-field notation" name="text" dir="ltr" readonly rows=${text.split("\n").length}
          aria-label=${t("sharing.dealText")} .value=${text}></textarea>
        ${button("copy-text", icon("copy"), t("sharing.copyText"), () => copyField('[name="text"]'))}
      </div>
    </details>`;
}
