// Enters one deal, or corrects it. The engine reads the form after every tap.
import { ask } from "../engine/ask.js";
import { LeftForm } from "../match/left-form.js";
import { num, t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { back, reopen, setParams } from "../shell/router.js";
import { button } from "../ui/button.js";
import { confirmDialog } from "../ui/dialog.js";
import { toastError } from "../ui/errors.js";
import { loadPage } from "../ui/loading.js";
import { teamName } from "../ui/players.js";
import { html, nothing } from "../vendor/lit-html.js";
import { PAD_STRINGS, PAD_STYLES } from "./assets.js";
import { cardOrderButton } from "./card-order.js";
import { dealFields, outcome } from "./deal-fields.js";
import { saveOnce } from "./saving.js";

/** @import {Draft, DraftTap, DraftVerdict, PadChange, PadSheet} from "../engine/protocol.js" */

export const strings = PAD_STRINGS;
export const styles = PAD_STYLES;

/** A new deal's. @type {LeftForm<Draft>} */
const left = new LeftForm();

/** @param {HTMLElement} root @param {{pad: string, place: number, draft?: Draft}} params */
export function open(root, { pad, place, draft }) {
  return loadPage(root, t("history.deal", { number: place + 1 }), async ({ draw, signal }) => {
    const { data: sheet } = await ask({ type: "open_pad" });
    // Forward leads here again after the deal has been saved.
    if (sheet?.pad !== pad) return signal.aborted || back();
    const earlier = !draft && place === sheet.lines.length && left.find(sheet.key);
    const opening = draft || earlier || null;
    const { data } = await ask({ type: "check_pad_deal", pad, place, draft: opening });
    const form = new DealForm(root, draw, sheet, place, data);
    form.wasLeft = Boolean(earlier) && !data.isBlank;
    form.draw();
  });
}

class DealForm {
  /** What is missing is pointed out only once Save has been pressed. */
  hasTried = false;
  /** While it is true, "1" is not called wrong, as it may become "120". */
  isTyping = false;
  /** It opened with what was entered before Back, which may be another deal's by now. */
  wasLeft = false;
  /** The taps that the engine has yet to answer. */
  #taps = Promise.resolve();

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
    const summary = outcome(this);
    const remove = () =>
      this.once(() => this.#keepIfMeant("remove", "pad.remove", "history.delete.yes"));
    this.drawBody(html`<div class="pad-form">
      ${this.wasLeft ? this.#leftNotice() : nothing}
      ${dealFields(this, button("throw-in", icon("shuffle"), t("pad.throwIn"), throwIn))}
      ${this.isNew ? nothing : button("remove-deal", icon("trash-2"), t("pad.remove"), remove, "quiet")}
      <div class="page-foot joins-title pad-actions">
        ${button("save-deal", nothing, t("pad.save"), () => this.once(() => this.#save()), "primary")}
        ${summary} ${cardOrderButton({ isBare: summary !== nothing })}
      </div>
    </div>`);
  }

  /** It names the belote, whose mark may be out of sight. */
  #leftNotice() {
    const { belote } = this.draft;
    const team = belote === null ? null : teamName(this.sheet.seating, belote);
    const clear = () => {
      left.forget();
      setParams(this.where);
      reopen();
    };
    return html`<div class="pad-left" data-left>
      <p>${team ? t("pad.left.belote", { team }) : t("pad.left")}</p>
      ${button("clear-deal", nothing, t("pad.left.clear"), clear)}
    </div>`;
  }

  /** @param {Partial<Draft>} changes */
  change(changes) {
    this.#adopt({ ...this.draft, ...changes });
    // Save says so if the pad has changed meanwhile.
    return this.#check().catch(() => this.verdict);
  }

  /** The engine says what this does to the draft. @param {DraftTap} tap */
  tap(tap) {
    this.#taps = this.#taps.then(() => this.#apply(tap)).catch(toastError);
  }

  /** @param {DraftTap} tap @returns {Promise<void>} */
  async #apply(tap) {
    const { draft } = this;
    const { data } = await ask({ type: "check_pad_deal", ...this.where, draft, tap });
    if (draft !== this.draft) return this.#apply(tap);
    this.verdict = data;
    this.#adopt(data.draft);
  }

  /** @param {Draft} draft */
  #adopt(draft) {
    this.draft = draft;
    if (this.isNew) left.keep(this.sheet.key, draft);
    if (this.root.isConnected) setParams({ ...this.where, draft });
    this.draw();
  }

  async #check() {
    await this.#taps;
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

  async #throwIn() {
    if (this.isNew && (await this.#check()).isBlank) return this.#keep("throw_in");
    return this.#keepIfMeant("throw_in", "pad.throwIn", "pad.save");
  }

  /** @param {"throw_in" | "remove"} change @param {string} title @param {string} yes */
  async #keepIfMeant(change, title, yes) {
    return (await confirmDialog(t(title), t(`${title}.question`), t(yes))) && this.#keep(change);
  }

  /** @param {PadChange["change"]} change */
  async #keep(change) {
    await ask({ type: "change_pad", ...this.where, change });
    if (this.isNew) left.forget();
    return true;
  }
}
