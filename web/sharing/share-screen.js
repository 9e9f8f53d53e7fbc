// Sends a finished deal to a friend: as a link, a QR code or text.

import { ask } from "../engine/ask.js";
import { inTurn } from "../engine/in-turn.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { toast } from "../shell/live.js";
import { button } from "../ui/button.js";
import { copyField } from "../ui/copy.js";
import { choiceField } from "../ui/fields.js";
import { loadPage } from "../ui/loading.js";
import { playerName } from "../ui/players.js";
import { qrCode } from "../ui/qr-code.js";
import { html, nothing } from "../vendor/lit-html.js";
import { SHARED_STRINGS, SHARED_STYLES } from "./parts.js";

/** @import {SharedDeal, ShareRequest} from "../engine/protocol.js" */
/** @typedef {Omit<ShareRequest, "deal" | "now">} Choice */

export const strings = [...SHARED_STRINGS, "setup"];
export const styles = SHARED_STYLES;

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
      // Set apart from drawing, which must not disturb a name that is being typed.
      if (choice.name === undefined) fieldOf("name").value = data.name;
    }
    await show({});
  });
}

/** @param {SharedDeal} shared @param {(choice: Choice) => unknown} choose */
function shareView({ fragment, text, seat, people, lineup, isNameTooLong, maxNameLength }, choose) {
  // Without this visit's query, which may be a tracker's name for the sender.
  const link = `${location.origin}${location.pathname}#${fragment}`;
  const seatField = choiceField({
    name: "seat",
    legend: t("sharing.whoseCards"),
    choices: people.map((person) => [person, html`<bdi>${playerName(lineup, person)}</bdi>`]),
    value: seat,
    onChange: (person) => choose({ seat: person }),
  });
  const canShare = "share" in navigator;
  return html`${people.length > 1 ? seatField : nothing}
    <section class="hero rug is-tight">
      ${qrCode(link, t("sharing.qr"))}
      <p class="note">${t("sharing.qr.note")}</p>
    </section>
    <label class="sender-name">${t("sharing.yourName")}
      <input class="text-field" name="name" dir="auto" autocomplete="off" enterkeyhint="done"
        aria-invalid=${String(isNameTooLong)} aria-describedby="problem"
        @input=${() => choose({ seat, name: fieldOf("name").value })} />
    </label>
    <p id="problem" class="error" role="alert">${isNameTooLong ? t("setup.name_too_long", { most: maxNameLength }) : nothing}</p>
    <div class="page-foot">
      <div class="button-row">
        ${canShare ? button("send", icon("share-2"), t("sharing.sendLink"), () => send(link), "primary") : nothing}
        ${button("copy-link", icon("link"), t("sharing.copyLink"), () => copy("link"), canShare ? "" : "primary")}
      </div>
    </div>
    <details class="panel">
      <summary>${t("sharing.asText")}</summary>
      <div class="offer">
        <input class="text-field notation" name="link" dir="ltr" readonly aria-label=${t("sharing.link")} .value=${link} />
        <textarea class="text-field notation" name="text" dir="ltr" readonly rows=${text.split("\n").length}
          aria-label=${t("sharing.dealText")} .value=${text}></textarea>
        ${button("copy-text", icon("copy"), t("sharing.copyText"), () => copy("text"))}
      </div>
    </details>`;
}

/** @param {string} name */
function fieldOf(name) {
  return /** @type {HTMLInputElement} */ (
    document.querySelector(`[data-screen="share"] [name="${name}"]`)
  );
}

/** @param {string} url */
async function send(url) {
  try {
    await navigator.share({ text: t("sharing.message"), url });
  } catch (error) {
    if (/** @type {Error} */ (error).name !== "AbortError") await copy("link");
  }
}

/** @param {string} name of the field that holds the text */
async function copy(name) {
  toast(t((await copyField(fieldOf(name))) ? "sharing.copied" : "sharing.copyByHand"));
}
