// The difficulty, the target and the house rules, with the seats folded away. The engine lists
// what there is to choose.

import { ask } from "../engine/ask.js";
import { t } from "../shell/i18n.js";
import { settings } from "../shell/settings.js";
import { loadPage } from "../ui/loading.js";
import { portrait } from "../ui/portrait.js";
import { html } from "../vendor/lit-html.js";
import { defaultNames } from "./default-names.js";
import { LeftForm } from "./left-form.js";
import { fieldValue, SETUP_STRINGS, SETUP_STYLES, SetupForm, startBar } from "./setup-form.js";
import { startMatch } from "./start-match.js";

export const strings = SETUP_STRINGS;
export const styles = SETUP_STYLES;

const PERSON = "person";

/** @type {LeftForm<import("../engine/protocol.js").Setup>} */
const left = new LeftForm();

/** @param {HTMLElement} root */
export function open(root) {
  return loadPage(root, t("common.newMatch"), async ({ draw }) => {
    const stored = left.find(settings.setup) ?? settings.setup;
    const { data } = await ask({ type: "options", stored, defaultNames: defaultNames() });
    // Seats that the difficulty alone does not describe are never hidden.
    const isUnfolded = data.verdict.isShared || data.verdict.level === null;
    /** @type {SetupForm} */
    const form = new SetupForm(root, data, () => draw(formView(form, isUnfolded)));
    form.keep = () => left.keep(settings.setup, form.setup);
    form.draw();
  });
}

/** @param {SetupForm} form @param {boolean} isUnfolded at first */
function formView(form, isUnfolded) {
  const { options, verdict } = form;
  return html`<form class="setup" novalidate>
    ${form.difficulty(verdict.level)} ${form.targetAndRules()}
    <details class="panel setup-seats" ?open=${isUnfolded}>
      <summary data-action="seats">
        ${t("setup.seats")}
        <span class="setup-faces">${options.teams.map(
          (seats, team) =>
            html`<span class=${team === 0 ? "ours" : "theirs"}>${seats.map((seat) => portrait(verdict.portraits[seat]))}</span>`,
        )}</span>
      </summary>
      ${form.teams((seat) => form.seat(seat, playerField(form, seat)))}
    </details>
    ${startBar(() => start(form), verdict.hasPerson ? null : t("setup.needsPerson"))}
  </form>`;
}

/** A person, or a bot of some level. @param {SetupForm} form @param {number} number */
function playerField(form, number) {
  const seat = form.setup.seats[number];
  /** @param {Event} event */
  const choose = (event) =>
    form.change(seat, { bot: fieldValue(event) === PERSON ? null : fieldValue(event) });
  return html`<select class="text-field" name="seat-${number}"
      aria-label=${t("setup.playerOf", { number: number + 1 })} @change=${choose}>
      ${[PERSON, ...form.options.levels].map(
        (kind) =>
          html`<option value=${kind} .selected=${kind === (seat.bot ?? PERSON)}>${t(`setup.kind.${kind}`)}</option>`,
      )}
    </select>`;
}

/** @param {SetupForm} form */
async function start(form) {
  if (await form.mayStart()) {
    return startMatch({ setup: structuredClone(form.setup), remember: true }, { replace: true });
  }
  // What is wrong is among the seats, and a field takes the focus only once it is in sight.
  const seats = form.root.querySelector("details");
  if (seats && !seats.open) {
    seats.open = true;
    form.mayStart();
  }
}
