// Who plays, who deals, the target and the rules: for a new pad, or to correct the one in hand.
import { ask } from "../engine/ask.js";
import { chance } from "../engine/chance.js";
import { LeftForm } from "../match/left-form.js";
import { SETUP_STRINGS, SETUP_STYLES, SetupForm, startBar } from "../match/setup-form.js";
import { isolated, t } from "../shell/i18n.js";
import { back, go, setParams } from "../shell/router.js";
import { settings } from "../shell/settings.js";
import { confirmDialog } from "../ui/dialog.js";
import { loadPage } from "../ui/loading.js";
import { html, nothing } from "../vendor/lit-html.js";
import { PAD_STRINGS, PAD_STYLES } from "./assets.js";
import { saveOnce } from "./saving.js";

/** @import {PadSetup, PadSheet, SetupOptions} from "../engine/protocol.js" */
/** @typedef {{pad?: string, isNew?: boolean, entered?: PadSetup}} Params
 * `pad` is the one on the screen underneath. `entered` is the form, for a reload. */
/** @typedef {{sheet: PadSheet | null, isNew: boolean, dealer: number}} Origin */

export const strings = [...PAD_STRINGS, ...SETUP_STRINGS];
export const styles = [...SETUP_STYLES, ...PAD_STYLES];

/** A new pad's. @type {LeftForm<PadSetup>} */
const left = new LeftForm();

/** @param {HTMLElement} root @param {Params} params */
export function open(root, { pad, isNew = !pad, entered }) {
  return loadPage(root, t(isNew ? "pad.new" : "pad.setup"), async ({ draw, signal }) => {
    const { data: sheet } = await ask({ type: "open_pad" });
    if (signal.aborted) return;
    if (sheet?.pad !== pad) return pad ? back() : toPad();
    const setup = entered ?? (isNew ? left.find(sheet?.key) : undefined) ?? sheet?.setup;
    const group = setup ?? settings.group;
    const { data } = await ask({ type: "pad_options", group, stored: settings.setup });
    new PadForm(root, data, draw, { sheet, isNew, dealer: setup?.dealer ?? 0 }).draw();
  });
}

function toPad() {
  return go("score-pad", {}, { replace: true });
}

class PadForm extends SetupForm {
  /** @param {HTMLElement} root @param {SetupOptions} options @param {(body: unknown) => void} draw
   * @param {Origin} origin */
  constructor(root, options, draw, origin) {
    super(root, options, () => draw(this.#view()));
    this.origin = origin;
    this.dealer = origin.dealer;
    this.once = saveOnce(root, origin.sheet ? back : toPad);
  }

  /** @override */
  keep() {
    const { sheet, isNew } = this.origin;
    const entered = { ...this.setup, dealer: this.dealer };
    if (isNew) left.keep(sheet?.key, entered);
    setParams({ pad: sheet?.pad, isNew, entered });
  }

  #view() {
    const { isNew } = this.origin;
    const names = this.setup.seats.map((_, seat) => isolated(this.#name(seat)));
    const order = [...names.slice(this.dealer), ...names.slice(0, this.dealer)];
    const label = t(isNew ? "setup.start" : "pad.save");
    return html`<form class="setup is-compact" novalidate>
      ${this.presets()}
      ${this.teams((seat) => this.seat(seat, this.#dealerChoice(seat), { leadsOn: true }))}
      <p class="pad-note muted">${t("pad.seats", { names: order.join(t("common.comma")) })}</p>
      ${this.targetAndRules(nothing)}
      ${isNew ? nothing : html`<p class="pad-note muted">${t("pad.rescored")}</p>`}
      ${startBar(() => this.once(() => this.#save()), null, label)}
    </form>`;
  }

  /** @param {number} seat */
  #name(seat) {
    return this.verdict.seats[seat].name || this.defaultName(seat);
  }

  /** @param {number} seat */
  #dealerChoice(seat) {
    const choose = () => {
      this.dealer = seat;
      this.keep();
      this.draw();
    };
    return html`<label class="pad-choice pad-dealer">
      <input type="radio" name="dealer" value=${seat} .checked=${this.dealer === seat}
        aria-label=${t("pad.deals", { name: this.#name(seat) })} @change=${choose} /><span>${t("pad.dealer")}</span>
    </label>`;
  }

  async #save() {
    const { sheet, isNew } = this.origin;
    if (!(await this.mayStart())) return false;
    const [pad, setup] = [sheet?.pad ?? null, { ...this.setup, dealer: this.dealer }];
    /** @param {boolean} isMeant */
    const save = async (isMeant) => {
      const { data } = await ask({ type: "set_up_pad", pad, setup, isNew, isMeant, ...chance() });
      if (!data) left.forget();
      return data;
    };
    const warning = await save(false);
    if (!warning) return true;
    const title = t(isNew ? "pad.new" : "pad.setup");
    const isMeant = await confirmDialog(title, t(`pad.${warning}`), t(`pad.${warning}.yes`));
    if (isMeant) await save(true);
    return isMeant;
  }
}
