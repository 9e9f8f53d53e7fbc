// Who plays, who deals, the target and the rules: for a new pad, or to correct the one in hand.
import { ask } from "../engine/ask.js";
import { chance } from "../engine/chance.js";
import { SETUP_STRINGS, SETUP_STYLES, SetupForm } from "../match/setup-form.js";
import { isolated, t } from "../shell/i18n.js";
import { back, go } from "../shell/router.js";
import { settings } from "../shell/settings.js";
import { button } from "../ui/button.js";
import { confirmDialog } from "../ui/dialog.js";
import { codeOf, toastError } from "../ui/errors.js";
import { loadPage } from "../ui/loading.js";
import { defaultName } from "../ui/players.js";
import { html, nothing } from "../vendor/lit-html.js";
import { PAD_STRINGS, PAD_STYLES } from "./parts.js";

/** @import {PadSheet, SetupOptions} from "../engine/protocol.js" */
/** @typedef {{pad?: string, isNew?: boolean}} Params `pad` is the one on the screen underneath. */

export const strings = [...PAD_STRINGS, ...SETUP_STRINGS];
export const styles = [...SETUP_STYLES, ...PAD_STYLES];

/** @param {HTMLElement} root @param {Params} params */
export function open(root, { pad, isNew = !pad }) {
  return loadPage(root, t(isNew ? "pad.new" : "pad.setup"), async ({ draw, signal }) => {
    const { data: sheet } = await ask({ type: "open_pad" });
    if (signal.aborted) return;
    if (sheet?.pad !== pad) return pad ? back() : go("score-pad", {}, { replace: true });
    const group = sheet?.setup ?? settings.group;
    const { data } = await ask({ type: "pad_options", group, stored: settings.setup });
    new PadForm(root, data, draw, { sheet, isNew }).draw();
  });
}

class PadForm extends SetupForm {
  #isSaving = false;

  /** @param {HTMLElement} root @param {SetupOptions} options @param {(body: unknown) => void} draw
   * @param {{sheet: PadSheet | null, isNew: boolean}} origin */
  constructor(root, options, draw, origin) {
    super(root, options, () => draw(this.#view()));
    this.origin = origin;
    this.dealer = origin.sheet?.setup.dealer ?? 0;
  }

  #view() {
    const { isNew } = this.origin;
    const names = this.setup.seats.map((_, seat) => isolated(this.#name(seat)));
    const order = [...names.slice(this.dealer), ...names.slice(0, this.dealer)];
    const label = t(isNew ? "setup.start" : "pad.save");
    return html`<form class="setup is-compact" novalidate>
      ${this.options.teams.map((_, team) => this.team(team, (seat) => this.#seat(seat)))}
      <p class="pad-note muted">${t("pad.seats", { names: order.join(t("common.comma")) })}</p>
      ${this.targetAndRules()}
      ${isNew ? nothing : html`<p class="pad-note muted">${t("pad.rescored")}</p>`}
      <div class="page-foot">${button("start", nothing, label, () => this.#saveOnce(), "primary")}</div>
    </form>`;
  }

  /** @param {number} seat */
  #name(seat, typed = this.setup.seats[seat].name.trim()) {
    const { called, portraits } = this.verdict;
    return typed || defaultName({ called: called[seat], portrait: portraits[seat] }, seat);
  }

  /** @param {number} number */
  #seat(number) {
    const deal = () => {
      this.dealer = number;
      this.draw();
    };
    return this.seat(number, {
      placeholder: this.#name(number, ""),
      enterKey: number === this.options.teams.flat().at(-1) ? "done" : "next",
      onName: (name) => this.change(this.setup.seats[number], { name }),
      beside: html`<label class="pad-choice pad-dealer">
        <input type="radio" name="dealer" value=${number} .checked=${this.dealer === number}
          aria-label=${t("pad.deals", { name: this.#name(number) })} @change=${deal} /><span>${t("pad.dealer")}</span>
      </label>`,
    });
  }

  async #saveOnce() {
    if (this.#isSaving) return;
    this.#isSaving = true;
    try {
      this.#isSaving = await this.#save();
    } catch (error) {
      this.#isSaving = false;
      toastError(error);
    }
  }

  /** @returns {Promise<boolean>} whether the form is done with */
  async #save() {
    const { sheet, isNew } = this.origin;
    if (!(await this.mayStart())) return false;
    const [pad, setup] = [sheet?.pad ?? null, { ...this.setup, dealer: this.dealer }];
    /** @param {boolean} isMeant */
    const save = (isMeant) => ask({ type: "set_up_pad", pad, setup, isNew, isMeant, ...chance() });
    try {
      const { data: warning } = await save(false);
      if (warning) {
        const [title, question] = [t(isNew ? "pad.new" : "pad.setup"), t(`pad.${warning}`)];
        if (!(await confirmDialog(title, question, t(`pad.${warning}.yes`)))) return false;
        await save(true);
      }
    } catch (error) {
      if (codeOf(error) !== "pad_changed") throw error;
      toastError(error);
    }
    if (!this.root.isConnected) return true;
    if (sheet) back();
    else go("score-pad", {}, { replace: true });
    return true;
  }
}
