// Who plays, who deals, the target and the rules: for a new pad, or to correct the one in hand.
import { ask } from "../engine/ask.js";
import { chance } from "../engine/chance.js";
import { SETUP_STRINGS, SETUP_STYLES, SetupForm, startBar } from "../match/setup-form.js";
import { isolated, t } from "../shell/i18n.js";
import { back, go } from "../shell/router.js";
import { settings } from "../shell/settings.js";
import { confirmDialog } from "../ui/dialog.js";
import { loadPage } from "../ui/loading.js";
import { html, nothing } from "../vendor/lit-html.js";
import { PAD_STRINGS, PAD_STYLES } from "./assets.js";
import { saveOnce } from "./saving.js";

/** @import {PadSheet, SetupOptions} from "../engine/protocol.js" */
/** @typedef {{pad?: string, isNew?: boolean}} Params `pad` is the one on the screen underneath. */

export const strings = [...PAD_STRINGS, ...SETUP_STRINGS];
export const styles = [...SETUP_STYLES, ...PAD_STYLES];

/** @param {HTMLElement} root @param {Params} params */
export function open(root, { pad, isNew = !pad }) {
  return loadPage(root, t(isNew ? "pad.new" : "pad.setup"), async ({ draw, signal }) => {
    const { data: sheet } = await ask({ type: "open_pad" });
    if (signal.aborted) return;
    if (sheet?.pad !== pad) return pad ? back() : toPad();
    const group = sheet?.setup ?? settings.group;
    const { data } = await ask({ type: "pad_options", group, stored: settings.setup });
    new PadForm(root, data, draw, { sheet, isNew }).draw();
  });
}

function toPad() {
  return go("score-pad", {}, { replace: true });
}

class PadForm extends SetupForm {
  /** @param {HTMLElement} root @param {SetupOptions} options @param {(body: unknown) => void} draw
   * @param {{sheet: PadSheet | null, isNew: boolean}} origin */
  constructor(root, options, draw, origin) {
    super(root, options, () => draw(this.#view()));
    this.origin = origin;
    this.dealer = origin.sheet?.setup.dealer ?? 0;
    this.once = saveOnce(root, origin.sheet ? back : toPad);
  }

  #view() {
    const { isNew } = this.origin;
    const names = this.setup.seats.map((_, seat) => isolated(this.#name(seat)));
    const order = [...names.slice(this.dealer), ...names.slice(0, this.dealer)];
    const label = t(isNew ? "setup.start" : "pad.save");
    return html`<form class="setup is-compact" novalidate>
      ${this.teams((seat) => this.seat(seat, this.#dealerChoice(seat), { leadsOn: true }))}
      <p class="pad-note muted">${t("pad.seats", { names: order.join(t("common.comma")) })}</p>
      ${this.targetAndRules()}
      ${isNew ? nothing : html`<p class="pad-note muted">${t("pad.rescored")}</p>`}
      ${startBar(() => this.once(() => this.#save()), null, label)}
    </form>`;
  }

  /** @param {number} seat */
  #name(seat) {
    return this.setup.seats[seat].name.trim() || this.defaultName(seat);
  }

  /** @param {number} seat */
  #dealerChoice(seat) {
    const choose = () => {
      this.dealer = seat;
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
    const save = (isMeant) => ask({ type: "set_up_pad", pad, setup, isNew, isMeant, ...chance() });
    const { data: warning } = await save(false);
    if (!warning) return true;
    const title = t(isNew ? "pad.new" : "pad.setup");
    const isMeant = await confirmDialog(title, t(`pad.${warning}`), t(`pad.${warning}.yes`));
    if (isMeant) await save(true);
    return isMeant;
  }
}
