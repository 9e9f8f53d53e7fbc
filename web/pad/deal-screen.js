// Enters one deal, or corrects it. The engine reads the form after every tap.
import { ask } from "../engine/ask.js";
import { num, t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { back, setParams } from "../shell/router.js";
import { button } from "../ui/button.js";
import { confirmDialog } from "../ui/dialog.js";
import { loadPage } from "../ui/loading.js";
import { html, nothing } from "../vendor/lit-html.js";
import { PAD_STRINGS, PAD_STYLES } from "./assets.js";
import { cardOrderButton } from "./card-order.js";
import { dealFields } from "./deal-fields.js";
import { saveOnce } from "./saving.js";

/** @import {Draft, DraftVerdict, PadChange, PadSheet} from "../engine/protocol.js" */

export const strings = PAD_STRINGS;
export const styles = PAD_STYLES;

/** A new deal that was left half entered, so that Back loses nothing.
 * @type {{key: string, draft: Draft} | null} */
let unsaved = null;

/** @param {HTMLElement} root @param {{pad: string, place: number, draft?: Draft}} params */
export function open(root, { pad, place, draft }) {
  return loadPage(root, t("history.deal", { number: place + 1 }), async ({ draw, signal }) => {
    const { data: sheet } = await ask({ type: "open_pad" });
    // Forward leads here again after the deal has been saved.
    if (sheet?.pad !== pad) return signal.aborted || back();
    const left = place === sheet.lines.length && unsaved?.key === sheet.key ? unsaved.draft : null;
    const { data } = await ask({ type: "check_pad_deal", pad, place, draft: draft ?? left });
    new DealForm(root, draw, sheet, place, data).draw();
  });
}

class DealForm {
  /** What is missing is pointed out only once Save has been pressed. */
  hasTried = false;
  /** While it is true, "1" is not called wrong, as it may become "120". */
  isTyping = false;

  /** @param {HTMLElement} root @param {(body: unknown) => void} drawBody
   * @param {PadSheet} sheet @param {number} place @param {DraftVerdict} verdict */
  constructor(root, drawBody, sheet, place, verdict) {
    this.root = root;
    this.drawBody = drawBody;
    this.once = saveOnce(root);
    this.sheet = sheet;
    this.where = { pad: sheet.pad, place };
    this.isNew = place === sheet.lines.length;
    this.verdict = verdict;
    this.draft = verdict.draft;
    const { typed } = this.draft;
    if (!this.isNew && /^\d{1,3}$/.test(typed)) this.draft.typed = num(Number(typed));
  }

  draw() {
    const throwIn = () => this.once(() => this.#throwIn());
    const remove = () =>
      this.once(() => this.#keepIfMeant("remove", "pad.remove", "history.delete.yes"));
    this.drawBody(html`<div class="pad-form">
      ${dealFields(this)}
      <div class="pad-more">
        ${button("throw-in", icon("shuffle"), t("pad.throwIn"), throwIn, "quiet")}
        ${this.isNew ? nothing : button("remove-deal", icon("trash-2"), t("pad.remove"), remove, "quiet")}
      </div>
      <div class="page-foot joins-title pad-actions">
        ${button("save-deal", nothing, t("pad.save"), () => this.once(() => this.#save()), "primary")}
        ${cardOrderButton()}
      </div>
    </div>`);
  }

  /** @param {Partial<Draft>} changes */
  change(changes) {
    const draft = { ...this.draft, ...changes };
    this.draft = draft;
    if (this.isNew) unsaved = { key: this.sheet.key, draft };
    setParams({ ...this.where, draft });
    this.draw();
    // Save says so if the pad has changed meanwhile.
    return this.#check().catch(() => this.verdict);
  }

  async #check() {
    const { draft } = this;
    const { data } = await ask({ type: "check_pad_deal", ...this.where, draft });
    if (draft === this.draft) {
      this.verdict = data;
      this.draw();
    }
    return data;
  }

  async #save() {
    this.hasTried = true;
    this.isTyping = false;
    const { score, draft } = await this.#check();
    if (score) return this.#keep(draft);
    const problem = this.root.querySelector("[data-problem]");
    problem?.closest("fieldset")?.focus({ preventScroll: true });
    problem?.scrollIntoView({ block: "center" });
    return false;
  }

  #throwIn() {
    if (this.isNew && this.draft.taker === null) return this.#keep("throw_in");
    return this.#keepIfMeant("throw_in", "pad.throwIn", "pad.save");
  }

  /** @param {"throw_in" | "remove"} change @param {string} title @param {string} yes */
  async #keepIfMeant(change, title, yes) {
    return (await confirmDialog(t(title), t(`${title}.question`), t(yes))) && this.#keep(change);
  }

  /** @param {PadChange["change"]} change */
  async #keep(change) {
    await ask({ type: "change_pad", ...this.where, change });
    if (this.isNew) unsaved = null;
    return true;
  }
}
