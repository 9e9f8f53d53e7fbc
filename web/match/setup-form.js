// What New match, One phone and the score pad share: a setup, the engine's verdict on it, and its fields.

import { ask } from "../engine/ask.js";
import { num, t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { button } from "../ui/button.js";
import { choiceField } from "../ui/fields.js";
import { houseRulesButton, presetsInSight } from "../ui/house-rules.js";
import { defaultName } from "../ui/players.js";
import { portrait } from "../ui/portrait.js";
import { html, nothing } from "../vendor/lit-html.js";
import { defaultNames } from "./default-names.js";
import { pickPortrait } from "./portrait-picker.js";

/** @import {SetupOptions} from "../engine/protocol.js" */

export const SETUP_STRINGS = ["setup", "rules"];
export const SETUP_STYLES = ["ui/fields", "match/setup"];

export class SetupForm {
  /** The level of the bots that take the seats with no name, if names decide who plays.
   * @type {string | undefined} */
  unnamedLevel;
  #checks = 0;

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
    this.keep();
    this.draw();
    return this.#check();
  }

  /** Called after each change, for a form to put its setup where Back will not lose it. */
  keep() {}

  /** Checks once more, and goes to the first name that is wrong. */
  async mayStart() {
    await this.#check();
    /** @type {HTMLElement | null} */ (this.root.querySelector('[aria-invalid="true"]'))?.focus();
    return this.verdict.canStart && this.root.isConnected;
  }

  /** @param {(seat: number) => unknown} seatView */
  teams(seatView) {
    return this.options.teams.map(
      (seats, team) => html`<fieldset class="setup-team ${team === 0 ? "ours" : "theirs"}">
        <legend>${t(`setup.team.${team}`)}</legend>${seats.map(seatView)}
      </fieldset>`,
    );
  }

  /** What a seat is called while it has no name. @param {number} seat */
  defaultName(seat) {
    const { called, portraits } = this.verdict;
    return defaultName({ called: called[seat], portrait: portraits[seat] }, seat);
  }

  /** A portrait, a name, and whatever goes `beside` them.
   * @param {number} number @param {unknown} beside @param {object} [options]
   * @param {string} [options.placeholder] @param {(name: string) => unknown} [options.onName]
   * @param {boolean} [options.leadsOn] Enter goes to the next name */
  seat(number, beside, { placeholder = this.defaultName(number), onName, leadsOn } = {}) {
    const seat = this.setup.seats[number];
    const { name } = seat;
    const rename = onName ?? ((name) => this.change(seat, { name }));
    const enterKey = leadsOn && number !== this.options.teams.flat().at(-1) ? "next" : "done";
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
        @input=${(/** @type {Event} */ event) => rename(fieldValue(event))} />
      ${beside}
      <p class="error" id="problem-${number}" aria-live="polite">${problem ? t(`setup.${problem}`, { most: this.options.maxNameLength }) : nothing}</p>
    </div>`;
  }

  /** One level for every bot. @param {string | null} value null while their levels differ
   * @param {(level: string) => unknown} [onChange] */
  difficulty(value, onChange) {
    if (!this.verdict.seats.some((seat) => seat.bot)) return nothing;
    return choiceField({
      name: "level",
      legend: t("setup.difficulty"),
      choices: this.options.levels.map((level) => [level, t(`setup.level.${level}`)]),
      value: value ?? "",
      onChange: (level) => {
        onChange?.(level);
        for (const seat of this.setup.seats) seat.bot &&= level;
        this.change(this.setup, {});
      },
    });
  }

  presets() {
    return presetsInSight(this, (rules) => this.change(this.setup, { rules }));
  }

  /** @param {unknown} [presets] `nothing`, where the form shows them higher up */
  targetAndRules(presets = this.presets()) {
    return html`${targetField(this.options, this.setup.target, (target) => this.change(this.setup, { target }))}
    ${presets} ${houseRulesButton(this, (rules) => this.change(this.setup, { rules }))}`;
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
    const [check, { unnamedLevel }] = [++this.#checks, this];
    const form = { seats, rules, unnamedLevel, defaultNames: defaultNames() };
    const { data } = await ask({ type: "check_setup", ...form });
    this.verdict = data;
    if (unnamedLevel && check === this.#checks) {
      for (const [number, seat] of seats.entries()) seat.bot = data.seats[number].bot;
      this.keep();
    }
    this.draw();
  }
}

/** @param {SetupOptions} options @param {number} value @param {(target: number) => unknown} onChange */
export function targetField({ targets }, value, onChange) {
  /** @type {[number, string][]} */
  const choices = targets.map((target) => [target, num(target)]);
  return choiceField({ name: "target", legend: t("setup.target"), choices, value, onChange });
}

/** @param {() => unknown} start @param {string | null} obstacle why it cannot start */
export function startBar(start, obstacle, label = t("setup.start")) {
  return html`<div class="page-foot">
    ${obstacle ? html`<p class="error" role="alert">${obstacle}</p>` : nothing}
    ${button("start", nothing, label, start, "primary")}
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
  const inputs = [...(field.form?.querySelectorAll("input") ?? [])];
  const names = inputs.filter(({ type }) => type === "text");
  if (field.enterKeyHint === "next") names[names.indexOf(field) + 1].focus();
  else field.blur();
}
