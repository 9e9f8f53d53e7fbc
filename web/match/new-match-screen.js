// Who sits where, the target and the house rules. The engine lists what there is to choose.

import { ask } from "../engine/ask.js";
import { num, t } from "../shell/i18n.js";
import { DEFAULT_BOT, settings } from "../shell/settings.js";
import { choiceField } from "../ui/fields.js";
import { houseRulesButton } from "../ui/house-rules.js";
import { loadPage } from "../ui/loading.js";
import { page } from "../ui/page.js";
import { avatar, defaultName } from "../ui/players.js";
import { html, nothing, render } from "../vendor/lit-html.js";
import { startMatch } from "./start-match.js";

/**
 * @typedef {object} Options
 * @property {number[]} targets
 * @property {string[]} levels
 * @property {string[]} rules
 * @property {Record<string, string[]>} presets
 * @property {number[][]} teams
 * @property {number} maxNameLength
 */

export const strings = ["setup", "rules"];
export const styles = ["ui/fields", "match/setup"];

const PERSON = "person";

/** @param {HTMLElement} root */
export function open(root) {
  return loadPage(root, t("common.newMatch"), async () => {
    const { data } = await ask({ type: "options" });
    new SetupForm(root, data).draw();
  });
}

class SetupForm {
  setup = structuredClone(settings.setup);
  /** Each seat's problem with its name, as a code. @type {(string | null)[]} */
  problems = [];

  /** @param {HTMLElement} root @param {Options} options */
  constructor(root, options) {
    this.root = root;
    this.options = options;
    // Settings may come from another release's backup: offer only what this one can play.
    const { setup } = this;
    if (!options.targets.includes(setup.target)) setup.target = options.targets[0];
    setup.rules = setup.rules.filter((rule) => options.rules.includes(rule));
    for (const seat of setup.seats) {
      if (seat.bot && !options.levels.includes(seat.bot)) seat.bot = DEFAULT_BOT;
    }
  }

  get hasPerson() {
    return this.setup.seats.some((seat) => !seat.bot);
  }

  draw = () => {
    const { setup, options } = this;
    const form = html`<form class="setup" novalidate @keydown=${closeKeyboardOnEnter}>
      ${options.teams.map(
        (seats, team) => html`<fieldset class="panel ${team === 0 ? "ours" : "theirs"}">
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
      ${houseRulesButton(options, setup, this.draw)}
      <div class="setup-start">
        ${this.hasPerson ? nothing : html`<p class="error" role="alert">${t("setup.needsPerson")}</p>`}
        <button type="button" class="button primary" data-action="start" @click=${this.#start}>${t("setup.start")}</button>
      </div>
    </form>`;
    render(page(t("common.newMatch"), form), this.root);
  };

  /** @param {number} number */
  #seat(number) {
    const { seats } = this.setup;
    const [seat, problem] = [seats[number], this.problems[number]];
    const place = { number: number + 1 };
    return html`<div class="setup-seat">
      ${avatar(seats, number)}
      <input class="text-field" name="name-${number}" dir=${seat.name ? "auto" : nothing} autocomplete="off"
        enterkeyhint="done" .value=${seat.name} placeholder=${defaultName(seats, number)}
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

  /** @template {object} Part @param {Part} part @param {Partial<Part>} changes */
  #change(part, changes) {
    Object.assign(part, changes);
    this.draw();
    this.#checkNames();
  }

  async #checkNames() {
    const { seats } = this.setup;
    const names = seats.map((seat) => seat.name);
    const defaults = seats.map((_, number) => defaultName(seats, number));
    this.problems = (await ask({ type: "check_names", names, defaults })).data;
    this.draw();
  }

  #start = async () => {
    await this.#checkNames();
    const wrong = /** @type {HTMLElement | null} */ (
      this.root.querySelector('[aria-invalid="true"]')
    );
    wrong?.focus();
    if (wrong || !this.hasPerson || !this.root.isConnected) return;
    startMatch(structuredClone(this.setup), { replace: true, remember: true });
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
