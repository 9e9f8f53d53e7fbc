// The invitation that a link or a typed deal opens. It never touches the match in play.
import { say, t } from "../i18n.js";
import { ask } from "../platform/engine.js";
import { go, setParams } from "../router.js";
import { dealResult, senderName } from "../sharing/deal-result.js";
import { loadPage } from "../sharing/loading.js";
import { cardRow, levelName, SHARED_STRINGS, SHARED_STYLES, warning } from "../sharing/parts.js";
import { button } from "../ui/button.js";
import { choiceField } from "../ui/fields.js";
import { icon } from "../ui/icon.js";
import { openSheet } from "../ui/sheet.js";
import { html, nothing } from "../vendor/lit-html.js";

/**
 * @typedef {object} Invitation
 * @property {"link" | "text"} source
 * @property {string} name the sender's
 * @property {number} seat
 * @property {string[]} seats the names of those that may be chosen
 * @property {import("../table/types.js").Face[]} hand
 * @property {string[]} levels
 * @property {string[]} rules
 * @property {boolean} botsChanged
 * @property {boolean} amongPeople
 * @property {import("../sharing/deal-result.js").Result | null} theirs
 */

export const strings = [...SHARED_STRINGS, "rules"];
export const styles = SHARED_STYLES;

/** `link` may also be a deal's text. @param {HTMLElement} root @param {{link: string, seat?: number}} params */
export function open(root, { link, seat }) {
  return loadPage(root, t("sharing.challenge"), async (draw) => {
    /** @param {number | undefined} chosen */
    async function show(chosen) {
      const opening = { type: "open_challenge", text: link, seat: chosen, now: Date.now() };
      const { data } = await ask(opening);
      draw(invitationView(data, () => go("challenge-table", { opening }), sitAt));
    }

    /** @param {number} chosen */
    function sitAt(chosen) {
      setParams({ link, seat: chosen });
      show(chosen);
    }

    await show(seat);
  });
}

/** @param {Invitation} invitation @param {() => unknown} play @param {(seat: number) => void} sitAt */
function invitationView(invitation, play, sitAt) {
  const { source, seat, seats, hand, levels, rules, theirs } = invitation;
  const name = senderName(invitation);
  // For the one who sent the deal first, and now gets an answer.
  const peek = () =>
    theirs && openSheet(t("sharing.result"), () => dealResult("theirs", name, theirs));
  const seatField = choiceField({
    name: "seat",
    legend: t("sharing.seat"),
    choices: seats.map((seatName, number) => [number, t(`sharing.seat.${seatName}`)]),
    value: seat,
    onChange: sitAt,
  });
  return html`<section class="hero rug" data-invitation=${source}>
      ${icon("swords")}
      <h2>${source === "link" ? say("sharing.invites", { name }) : t("sharing.typedDeal")}</h2>
      ${cardRow(hand)}
      <p class="note">${t(theirs ? `sharing.task.${source}` : "sharing.task.open")}</p>
      <p class="chips">${levels.map((level) => html`<span class="chip">${levelName(level)}</span>`)}</p>
    </section>
    ${source === "text" ? seatField : nothing}
    ${invitation.botsChanged ? warning("botsChanged") : nothing}
    ${invitation.amongPeople ? warning("amongPeople") : nothing}
    ${button("accept", icon("play"), t("sharing.play"), play, "primary")}
    ${theirs ? button("peek", nothing, t("sharing.peek"), peek, "quiet") : nothing}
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
