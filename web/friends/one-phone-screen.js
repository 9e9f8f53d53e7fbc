// Sets one shared phone up from the names alone: a seat that has none goes to a bot.

import { ask } from "../engine/ask.js";
import { defaultNames } from "../match/default-names.js";
import { findHeadToHead, headToHeadView } from "../match/head-to-head.js";
import { SETUP_STRINGS, SETUP_STYLES, SetupForm, startBar } from "../match/setup-form.js";
import { startMatch } from "../match/start-match.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { changeSettings, settings } from "../shell/settings.js";
import { button } from "../ui/button.js";
import { loadPage } from "../ui/loading.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import {GroupOptions, HeadToHead} from "../engine/protocol.js" */

export const strings = [...SETUP_STRINGS, "friends"];
export const styles = [...SETUP_STYLES, "match/head-to-head", "friends/one-phone"];

/** @param {HTMLElement} root */
export function open(root) {
  return loadPage(root, t("friends.onePhone"), async ({ draw, signal }) => {
    const { group, setup: stored } = settings;
    const { data } = await ask({
      type: "group_options",
      group,
      stored,
      defaultNames: defaultNames(),
    });
    await new GroupForm(root, data, draw, signal).showHeadToHead();
  });
}

class GroupForm extends SetupForm {
  /** @type {HeadToHead | null} */
  #headToHead = null;
  #lookUps = 0;
  #wasStartRefused = false;

  /** @param {HTMLElement} root @param {GroupOptions} options
   * @param {(body: unknown) => void} draw @param {AbortSignal} signal */
  constructor(root, options, draw, signal) {
    super(root, options, () => draw(this.#view()));
    this.unnamedLevel = options.level;
    this.signal = signal;
    this.draw();
  }

  /** At once, so that neither Back nor a phone call costs the names. @override */
  keep() {
    changeSettings({ group: structuredClone(this.setup) });
  }

  /** @override @template {object} Part @param {Part} part @param {Partial<Part>} changes */
  async change(part, changes) {
    await super.change(part, changes);
    this.showHeadToHead();
  }

  async showHeadToHead() {
    const lookUp = ++this.#lookUps;
    const found = await findHeadToHead(this.setup.seats, this.signal);
    if (lookUp !== this.#lookUps) return;
    this.#headToHead = found;
    this.draw();
  }

  #view() {
    const isTooFew = this.#wasStartRefused && !this.verdict.isShared;
    const swap = () => this.#changePartners();
    return html`<form class="setup is-compact one-phone" novalidate>
      <p class="muted">${t("friends.typeNames")}</p>
      ${this.teams((seat) => this.#seat(seat))}
      ${button("change-partners", icon("arrow-up-down"), t("friends.changePartners"), swap)}
      ${headToHeadView(this.#headToHead)}
      ${this.difficulty(this.unnamedLevel, (unnamedLevel) => Object.assign(this, { unnamedLevel }))}
      ${this.targetAndRules()}
      ${startBar(() => this.#start(), isTooFew ? t("friends.needsTwo") : null)}
    </form>`;
  }

  /** @param {number} number */
  #seat(number) {
    const seat = this.setup.seats[number];
    const botMark = html`<span class="one-phone-bot">${icon("bot")}${t("friends.bot")}</span>`;
    return this.seat(number, this.verdict.seats[number].bot ? botMark : nothing, {
      placeholder: t("friends.name"),
      leadsOn: true,
      onName: (name) => this.change(seat, { name, bot: null }),
    });
  }

  /** The first seat stays and the others move on one, so three taps try every partner. */
  #changePartners() {
    const [first, ...others] = this.setup.seats;
    for (const [number, seat] of this.setup.seats.entries()) {
      if (!seat.bot) seat.portrait ??= this.verdict.portraits[number];
    }
    this.change(this.setup, { seats: [first, ...others.slice(-1), ...others.slice(0, -1)] });
  }

  async #start() {
    if ((await this.mayStart()) && this.verdict.isShared) {
      return startMatch({ setup: structuredClone(this.setup) }, { replace: true });
    }
    if (this.verdict.isShared) return;
    this.#wasStartRefused = true;
    this.draw();
    const unnamed = this.root.querySelector(".one-phone-bot")?.previousElementSibling;
    /** @type {HTMLElement | undefined} */ (unnamed)?.focus();
  }
}
