// The invitation that a link or a typed deal opens. It never touches the match in play.

import { cardRow } from "../cards/card-row.js";
import { ask } from "../engine/ask.js";
import { say, t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { back, go, isInFront, setParams } from "../shell/router.js";
import { button } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";
import { choiceField } from "../ui/fields.js";
import { languageButton } from "../ui/language.js";
import { loadPage } from "../ui/loading.js";
import { html, nothing } from "../vendor/lit-html.js";
import { SHARING_STRINGS, SHARING_STYLES } from "./assets.js";
import { comparisonView, warning } from "./comparison.js";
import { isDayLink } from "./day-link.js";
import { dealResult, senderName } from "./deal-result.js";
import { readingView } from "./reading.js";

/** @import {EarlierComparison, Invitation} from "../engine/protocol.js" */
/** @import {Visit} from "../ui/loading.js" */

export const strings = [...SHARING_STRINGS, "rules"];
export const styles = SHARING_STYLES;

/** `link` may also be a deal's text. @param {HTMLElement} root @param {{link: string, seat?: number}} params */
export function open(root, { link, seat }) {
  if (isDayLink(link)) return go("daily", { link }, { replace: true });
  const asked = () => ({ text: link, seat, now: Date.now() });
  const play = () =>
    go("table", { game: "challenge", opening: { type: "play_challenge", ...asked() } });
  const notePeek = () => ask({ type: "peek_at_challenge", ...asked() });

  /** @param {Visit} visit */
  async function show(visit) {
    /** @param {number} chosen */
    function sitAt(chosen) {
      seat = chosen; // Play may be tapped before the engine has answered.
      setParams({ link, seat });
      show(visit).catch(visit.fail);
    }
    const { data: invitation } = await ask({ type: "open_challenge", ...asked() });
    const { reading, comparison } = invitation;
    visit.draw(html`${comparison ? answerView(comparison, play) : invitationView(invitation, play, sitAt, notePeek)}
      ${reading ? nothing : languageButton()}`);
  }

  return loadPage(root, t("sharing.challenge"), show, { offersLanguage: true });
}

/** For one who has played this deal already, and now gets a friend's result.
 * @param {EarlierComparison} comparison @param {() => unknown} play */
function answerView(comparison, play) {
  const reply = () => go("share", { record: comparison.mine.record, deal: 0 });
  return html`${comparisonView(comparison)}
    ${comparison.wasSent ? nothing : button("share", icon("share-2"), t("sharing.reply"), reply, "primary")}
    ${button("accept", icon("rotate-ccw"), t("sharing.playAgain"), play)}`;
}

/** @param {Invitation} invitation @param {() => unknown} play @param {(seat: number) => void} sitAt
 * @param {() => Promise<unknown>} notePeek */
function invitationView(invitation, play, sitAt, notePeek) {
  const { source, seat, seats, hand, levels, rules, theirs, reading, isOwn } = invitation;
  const name = senderName(invitation);
  const peek = async () => {
    await notePeek();
    if (theirs && isInFront("challenge"))
      openDialog(t("sharing.result"), () => dealResult("theirs", name, theirs));
  };
  const invites = isOwn ? t("sharing.ownChallenge") : say("sharing.invites", { name });
  const seatField = choiceField({
    name: "seat",
    legend: t("sharing.seat"),
    choices: seats.map((seatName, number) => [number, t(`sharing.seat.${seatName}`)]),
    value: seat,
    onChange: sitAt,
  });
  return html`<section class="hero rug" data-invitation=${source}>
      ${icon("swords")}
      <h2>${source === "link" ? invites : t("sharing.typedDeal")}</h2>
      ${cardRow(hand)}
      <p class="note">${t(`sharing.task.${invitation.task}`)}</p>
      <p class="chips">${levels.map((level) => html`<span class="chip">${t(`sharing.level.${level}`)}</span>`)}</p>
    </section>
    ${reading ? readingView(reading) : nothing}
    ${seats.length ? seatField : nothing}
    ${invitation.warnings.map(warning)}
    <div class="page-foot">${button("accept", icon("play"), t(invitation.isBegun ? "sharing.goOn" : "sharing.play"), play, "primary")}</div>
    ${reading ? button("edit", nothing, t("sharing.edit"), back, "quiet") : nothing}
    ${invitation.mayPeek ? button("peek", nothing, t("sharing.peek"), peek, "quiet") : nothing}
    ${invitation.peekCosts ? html`<p class="muted note">${t("sharing.peek.note")}</p>` : nothing}
    ${rules.length ? houseRules(rules) : nothing}
    <p class="muted note">${t("sharing.matchIsSafe")}</p>`;
}

/** @param {string[]} rules */
function houseRules(rules) {
  return html`<section class="panel offer">
    <h2>${t("rules.title")}</h2>
    ${rules.map((rule) => html`<p class="note"><b>${t(`rules.${rule}`)}</b><br /><span class="muted">${t(`rules.${rule}.note`)}</span></p>`)}
  </section>`;
}
