// Who sits where, the target and the house rules. The engine lists what there is to choose.

import { ask } from "../engine/ask.js";
import { num, t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { settings } from "../shell/settings.js";
import { choiceField } from "../ui/fields.js";
import { houseRulesButton } from "../ui/house-rules.js";
import { loadPage } from "../ui/loading.js";
import { page } from "../ui/page.js";
import { defaultName } from "../ui/players.js";
import { portrait } from "../ui/portrait.js";
import { html, nothing, render } from "../vendor/lit-html.js";
import { defaultNames } from "./default-names.js";
import { pickPortrait } from "./portrait-picker.js";
import { startMatch } from "./start-match.js";

/** @import {SetupOptions} from "../engine/protocol.js" */

export const strings = ["setup", "rules"];
export const styles = ["ui/fields", "match/setup"];

const PERSON = "person";

/** @param {HTMLElement} root */
export function open(root) {
  return loadPage(root, t("common.newMatch"), async () => {
    const { data } = await ask({
      type: "options",
      stored: settings.setup,
      defaultNames: defaultNames(),
    });
    new SetupForm(root, data).draw();
  });
}

class SetupForm {
  /** @param {HTMLElement} root @param {SetupOptions} options */
  constructor(root, options) {
    this.root = root;
    this.options = options;
    this.setup = options.setup;
    this.verdict = options.verdict;
  }

  draw = () => {
    const { setup, options } = this;
    const form = html`<form class="setup" novalidate @keydown=${closeKeyboardOnEnter}>
      ${options.teams.map(
        (seats, team) => html`<fieldset class="setup-team ${team === 0 ? "ours" : "theirs"}">
          <legend>${t(`setup.team.${team}`)}</legend>
          ${seats.map((seat) => this.#seat(seat))}
        </fieldset>`,
      )}
      ${choiceField({
        name: "target",
        legend: t("setup.target"),
        choices: options.targets.map((target) => [target, num(target)]),
        value: setup.target,
        onChange: (target) => this.#change(setup, { target }),
      })}
      ${houseRulesButton(this, (rules) => this.#change(setup, { rules }))}
      <div class="page-foot">
        ${this.verdict.hasPerson ? nothing : html`<p class="error" role="alert">${t("setup.needsPerson")}</p>`}
        <button type="button" class="button primary" data-action="start" @click=${this.#start}>${t("setup.start")}</button>
      </div>
    </form>`;
    render(page(t("common.newMatch"), form), this.root);
  };

  /** @param {number} number */
  #seat(number) {
    const { seats } = this.setup;
    const [seat, problem] = [seats[number], this.verdict.nameProblems[number]];
    const cast = seats.map((each, at) => ({ ...each, portrait: this.verdict.portraits[at] }));
    const face = cast[number].portrait;
    const place = { number: number + 1 };
    return html`<div class="setup-seat">
      <button type="button" class="setup-face" name="face-${number}" aria-haspopup="dialog"
        aria-label=${t("setup.faceOf", { ...place, name: t(`common.cast.${face}`) })}
        @click=${() => this.#pickFace(number)}>${portrait(face)}${icon("pencil")}</button>
      <input class="text-field" name="name-${number}" dir=${seat.name ? "auto" : nothing} autocomplete="off"
        enterkeyhint="done" .value=${seat.name} placeholder=${defaultName(cast, number)}
        aria-label=${t("setup.nameOf", place)} aria-invalid=${String(Boolean(problem))}
        aria-describedby="problem-${number}"
        @input=${(/** @type {Event} */ event) => this.#change(seat, { name: fieldValue(event) })} />
      <select class="text-field" name="seat-${number}" aria-label=${t("setup.playerOf", place)}
        @change=${(/** @type {Event} */ event) => this.#change(seat, { bot: fieldValue(event) === PERSON ? null : fieldValue(event) })}>
        ${[PERSON, ...this.options.levels].map(
          (kind) =>
            html`<option value=${kind} ?selected=${kind === (seat.bot ?? PERSON)}>${t(`setup.kind.${kind}`)}</option>`,
        )}
      </select>
      <p class="error" id="problem-${number}" aria-live="polite">${problem ? t(`setup.${problem}`, { most: this.options.maxNameLength }) : nothing}</p>
    </div>`;
  }

  /** Whoever had the picked portrait gives it up, and the engine finds them another.
   * @param {number} number */
  async #pickFace(number) {
    const { seats } = this.setup;
    const title = t(seats[number].bot ? "setup.pickBot" : "setup.pickFace");
    const picked = await pickPortrait(title, this.options.cast, this.verdict.portraits[number]);
    if (!picked) return;
    for (const seat of seats) if (seat.portrait === picked) delete seat.portrait;
    this.#change(seats[number], { portrait: picked });
  }

  /** @template {object} Part @param {Part} part @param {Partial<Part>} changes */
  #change(part, changes) {
    Object.assign(part, changes);
    this.draw();
    return this.#check();
  }

  async #check() {
    const { seats, rules } = this.setup;
    const { data } = await ask({ type: "check_setup", seats, rules, defaultNames: defaultNames() });
    this.verdict = data;
    this.draw();
  }

  #start = async () => {
    await this.#check();
    const wrong = /** @type {HTMLElement | null} */ (
      this.root.querySelector('[aria-invalid="true"]')
    );
    wrong?.focus();
    if (!this.verdict.canStart || !this.root.isConnected) return;
    startMatch({ setup: structuredClone(this.setup), remember: true }, { replace: true });
  };
}

/** Done means this name, not the whole form, which has no submit button. @param {KeyboardEvent} key */
function closeKeyboardOnEnter({ key, target, isComposing }) {
  if (
    key === "Enter" &&
    !isComposing &&
    target instanceof HTMLInputElement &&
    target.type === "text"
  )
    target.blur();
}

/** @param {Event} event */
function fieldValue(event) {
  return /** @type {HTMLInputElement} */ (event.target).value;
}
