// What New match, One phone and the score pad share: a setup, the engine's verdict on it, and its fields.

import { ask } from "../engine/ask.js";
import { num, t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { choiceField } from "../ui/fields.js";
import { houseRulesButton } from "../ui/house-rules.js";
import { portrait } from "../ui/portrait.js";
import { html, nothing } from "../vendor/lit-html.js";
import { defaultNames } from "./default-names.js";
import { pickPortrait } from "./portrait-picker.js";

/** @import {SetupOptions} from "../engine/protocol.js" */

export const SETUP_STRINGS = ["setup", "rules"];
export const SETUP_STYLES = ["ui/fields", "match/setup"];

export class SetupForm {
  /** @param {HTMLElement} root @param {SetupOptions} options @param {() => void} draw */
  constructor(root, options, draw) {
    this.root = root;
    this.options = options;
    this.setup = options.setup;
    this.verdict = options.verdict;
    this.draw = draw;
  }

  /** @template {object} Part @param {Part} part @param {Partial<Part>} changes */
  change(part, changes) {
    Object.assign(part, changes);
    this.draw();
    return this.#check();
  }

  /** Checks once more, and goes to the first name that is wrong. */
  async mayStart() {
    await this.#check();
    /** @type {HTMLElement | null} */ (this.root.querySelector('[aria-invalid="true"]'))?.focus();
    return this.verdict.canStart && this.root.isConnected;
  }

  /** @param {number} team @param {(seat: number) => unknown} seatView */
  team(team, seatView) {
    return html`<fieldset class="setup-team ${team === 0 ? "ours" : "theirs"}">
      <legend>${t(`setup.team.${team}`)}</legend>
      ${this.options.teams[team].map(seatView)}
    </fieldset>`;
  }

  /** A portrait, a name, and whatever goes `beside` them.
   * @param {number} number
   * @param {{placeholder: string, beside: unknown, onName: (name: string) => unknown, enterKey?: string}} parts */
  seat(number, { placeholder, beside, onName, enterKey = "done" }) {
    const { name } = this.setup.seats[number];
    const [face, problem] = [this.verdict.portraits[number], this.verdict.nameProblems[number]];
    const place = { number: number + 1 };
    return html`<div class="setup-seat">
      <button type="button" class="setup-face" name="face-${number}" aria-haspopup="dialog"
        aria-label=${t("setup.faceOf", { ...place, name: t(`common.cast.${face}`) })}
        @click=${() => this.#pickFace(number)}>${portrait(face)}${icon("pencil")}</button>
      <input class="text-field" name="name-${number}" dir=${name ? "auto" : nothing} autocomplete="off"
        autocapitalize="words" enterkeyhint=${enterKey} .value=${name} placeholder=${placeholder}
        aria-label=${t("setup.nameOf", place)} aria-invalid=${String(Boolean(problem))}
        aria-describedby="problem-${number}" @keydown=${leaveOnEnter}
        @input=${(/** @type {Event} */ event) => onName(fieldValue(event))} />
      ${beside}
      <p class="error" id="problem-${number}" aria-live="polite">${problem ? t(`setup.${problem}`, { most: this.options.maxNameLength }) : nothing}</p>
    </div>`;
  }

  /** One level for every bot. @param {string | null} value null while their levels differ
   * @param {(level: string) => unknown} [onChange] */
  difficulty(value, onChange) {
    const bots = this.setup.seats.filter((seat) => seat.bot);
    if (!bots.length) return nothing;
    return choiceField({
      name: "level",
      legend: t("setup.difficulty"),
      choices: this.options.levels.map((level) => [level, t(`setup.level.${level}`)]),
      value: value ?? "",
      onChange: (level) => {
        onChange?.(level);
        for (const seat of bots) seat.bot = level;
        this.change(this.setup, {});
      },
    });
  }

  targetAndRules() {
    return html`${choiceField({
      name: "target",
      legend: t("setup.target"),
      choices: this.options.targets.map((target) => [target, num(target)]),
      value: this.setup.target,
      onChange: (target) => this.change(this.setup, { target }),
    })}
    ${houseRulesButton(this, (rules) => this.change(this.setup, { rules }))}`;
  }

  /** Whoever had the picked portrait gives it up, and the engine finds them another.
   * @param {number} number */
  async #pickFace(number) {
    const { seats } = this.setup;
    const title = t(seats[number].bot ? "setup.pickBot" : "setup.pickFace");
    const picked = await pickPortrait(title, this.options.cast, this.verdict.portraits[number]);
    if (!picked) return;
    for (const seat of seats) if (seat.portrait === picked) delete seat.portrait;
    this.change(seats[number], { portrait: picked });
  }

  async #check() {
    const { seats, rules } = this.setup;
    const { data } = await ask({ type: "check_setup", seats, rules, defaultNames: defaultNames() });
    this.verdict = data;
    this.draw();
  }
}

/** @param {() => unknown} start @param {string | null} obstacle why it cannot start */
export function startBar(start, obstacle) {
  return html`<div class="page-foot">
    ${obstacle ? html`<p class="error" role="alert">${obstacle}</p>` : nothing}
    <button type="button" class="button primary" data-action="start" @click=${start}>${t("setup.start")}</button>
  </div>`;
}

/** @param {Event} event */
export function fieldValue(event) {
  return /** @type {HTMLInputElement} */ (event.target).value;
}

/** Enter ends this name, not the whole form, which has no submit button. @param {KeyboardEvent} key */
function leaveOnEnter({ key, target, isComposing }) {
  if (key !== "Enter" || isComposing) return;
  const field = /** @type {HTMLInputElement} */ (target);
  const names = [...(field.form?.querySelectorAll("input") ?? [])].filter(
    ({ type }) => type === "text",
  );
  if (field.enterKeyHint === "next") names[names.indexOf(field) + 1].focus();
  else field.blur();
}
