// Sends a day's result as a few short lines and a link, none of which shows a card.
import { ask } from "../engine/ask.js";
import { inTurn } from "../engine/in-turn.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { toast } from "../shell/live.js";
import { button } from "../ui/button.js";
import { copyField } from "../ui/copy.js";
import { openDialog } from "../ui/dialog.js";
import { html, nothing } from "../vendor/lit-html.js";
import { dateWords } from "./dates.js";
import { leadWords } from "./results.js";

/** @import {DailyDay, Lead} from "../engine/protocol.js" */

const SQUARES = { ahead: "🟩", level: "🟨", behind: "🟥" };

/** @param {DailyDay} day @param {Lead} lead @param {AbortSignal} signal the screen's */
export async function openShare(day, lead, signal) {
  const { date } = day;
  let shared = (await ask({ type: "share_day", date })).data;
  if (signal.aborted || document.querySelector("dialog[open]")) return;
  const firstName = shared.name;
  // Without this visit's query, which may be a tracker's name for the sender.
  const message = () =>
    `${resultLines(day, lead)}\n${location.origin}${location.pathname}#${shared.fragment}`;
  const canShare = "share" in navigator;
  // However fast a name is typed, its last letter is stored last.
  const afterTheOthers = inTurn();

  async function send() {
    try {
      await navigator.share({ text: message() });
    } catch (error) {
      if (/** @type {Error} */ (error).name !== "AbortError") await copy();
    }
  }

  openDialog(t("daily.share"), ({ redraw }) => {
    /** @param {{target: HTMLInputElement}} input */
    const rename = ({ target }) =>
      afterTheOthers(async () => {
        shared = (await ask({ type: "share_day", date, name: target.value })).data;
        redraw();
      });
    const { isNameTooLong, maxNameLength } = shared;
    return html`<textarea class="text-field daily-message" name="message" rows="4" readonly
        aria-label=${t("daily.share.message")} .value=${message()}></textarea>
      <div class="button-row">
        ${canShare ? button("send", icon("share-2"), t("daily.share.send"), send, "primary") : nothing}
        ${button("copy", icon("copy"), t("daily.share.copy"), copy, canShare ? "" : "primary")}
      </div>
      <label class="sender-name">${t("sharing.yourName")}
        <input class="text-field" name="name" dir="auto" autocomplete="off" enterkeyhint="done"
          value=${firstName} aria-invalid=${String(isNameTooLong)} aria-describedby="problem" @input=${rename} />
      </label>
      <p id="problem" class="error" role="alert">${isNameTooLong ? t("setup.name_too_long", { most: maxNameLength }) : nothing}</p>
      <p class="muted note">${t("daily.share.note")}</p>`;
  });
}

/** @param {DailyDay} day @param {Lead} lead */
function resultLines({ date, today, deals, streak, standing }, lead) {
  const heading = t("daily.share.line", {
    date: dateWords({ day: "numeric", month: "long" })(date),
  });
  const squares = deals.map((deal) => SQUARES[deal.lead.verdict]).join("");
  const showsStreak = streak > 1 && date === today && standing === "counts";
  const flame = showsStreak ? ` 🔥 ${t("daily.streak", { days: streak })}` : "";
  return `${heading} ${squares}\n${leadWords(lead)}${flame}`;
}

async function copy() {
  const field = /** @type {HTMLTextAreaElement} */ (document.querySelector(".daily-message"));
  toast(t((await copyField(field)) ? "sharing.copied" : "sharing.copyByHand"));
}
