// Sends a day's result as a few short lines and a link, none of which shows a card.
import { ask } from "../engine/ask.js";
import { inTurn } from "../engine/in-turn.js";
import { linkTo, sendButtons, senderField } from "../sharing/sending.js";
import { t, withDirection } from "../shell/i18n.js";
import { isInFront } from "../shell/router.js";
import { dayAndMonth } from "../ui/dates.js";
import { openDialog } from "../ui/dialog.js";
import { html } from "../vendor/lit-html.js";
import { leadWords } from "./results.js";

/** @import {DailyDay, Lead} from "../engine/protocol.js" */

const SQUARES = { ahead: "🟩", level: "🟨", behind: "🟥" };

/** @param {DailyDay} day @param {Lead} lead */
export async function openShare(day, lead) {
  const { date } = day;
  let shared = (await ask({ type: "share_day", date })).data;
  if (!isInFront("daily")) return;
  const names = { send: t("daily.share.send"), copy: t("daily.share.copy"), copyAction: "copy" };
  // However fast a name is typed, its last letter is stored last.
  const afterTheOthers = inTurn();

  openDialog(t("daily.share"), ({ redraw }) => {
    /** @param {string} name */
    const rename = (name) =>
      afterTheOthers(async () => {
        shared = (await ask({ type: "share_day", date, name })).data;
        redraw();
      });
    const text = `${resultLines(day, lead)}\n${linkTo(shared.fragment)}`;
    return html`<textarea class="text-field daily-message" name="message" rows="4" readonly
        aria-label=${t("daily.share.message")} .value=${text}></textarea>
      ${sendButtons({ text }, '[name="message"]', names)} ${senderField(shared, rename)}
      <p class="muted note">${t("daily.share.note")}</p>`;
  });
}

/** @param {DailyDay} day @param {Lead} lead */
function resultLines({ date, today, deals, streak, standing }, lead) {
  const heading = t("daily.share.line", { date: dayAndMonth(date) });
  const squares = deals.map((deal) => SQUARES[deal.lead.verdict]).join("");
  const showsStreak = streak > 1 && date === today && standing === "counts";
  const flame = showsStreak ? ` 🔥 ${t("daily.streak", { days: streak })}` : "";
  return [`${heading} ${squares}`, leadWords(lead) + flame].map(withDirection).join("\n");
}
