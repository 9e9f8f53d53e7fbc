// Finished matches, and what they add up to.
import { cardFace } from "../cards/card.js";
import { archivedCount, latestKeys } from "../match/archived.js";
import { archiveFinished } from "../match/archiving.js";
import { filePad } from "../pad/filing.js";
import { lossesPanel } from "../progress/losses.js";
import { failure, loadPage } from "../sharing/loading.js";
import { progressBar, SHARED_STRINGS, SHARED_STYLES } from "../sharing/parts.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { go, setParams } from "../shell/router.js";
import { button } from "../ui/button.js";
import { choiceField } from "../ui/fields.js";
import { html, nothing } from "../vendor/lit-html.js";
import { loadRows, matchList } from "./match-list.js";
import { loadStatistics, statisticsView } from "./statistics.js";

export const strings = [...SHARED_STRINGS, "history", "progress"];
export const styles = [...SHARED_STYLES, "history/history", "progress/losses"];

const TABS = ["matches", "statistics"];
const ROWS_AT_ONCE = 25;

/** @typedef {{rows: number, scroll: number, row: number}} Place Where the reader was on leaving. */

/** @param {HTMLElement} root @param {{tab?: string, place?: Place}} params */
export function open(root, { tab = TABS[0], place }) {
  return loadPage(root, t("common.history"), async (draw, signal) => {
    await archiveFinished();
    await filePad();
    const archive = new Archive(root, await archivedCount(), draw, signal);
    await (place ? archive.returnTo(tab, place) : archive.show(tab));
  });
}

class Archive {
  tab = TABS[0];
  /** @type {import("./match-list.js").Row[]} */
  rows = [];
  /** The figures, or how far the counting has come. @type {unknown} */
  statistics = null;

  /** @param {HTMLElement} root @param {number} count of its matches
   * @param {(body: unknown) => void} draw @param {AbortSignal} signal */
  constructor(root, count, draw, signal) {
    this.root = root;
    this.count = count;
    this.drawBody = draw;
    this.signal = signal;
    // A tap that comes while the next screen loads must not write over that screen's parameters.
    root.addEventListener("click", ({ target }) => this.#notePlace(target), {
      capture: true,
      signal,
    });
  }

  /** @param {string} tab @param {Place} place */
  async returnTo(tab, { rows, scroll, row }) {
    await this.#loadMore(Math.max(rows, ROWS_AT_ONCE));
    await this.show(tab);
    if (this.signal.aborted) return;
    this.#rowButtons()[row]?.focus({ preventScroll: true });
    scrollTo(0, scroll);
  }

  /** @param {EventTarget | null} pressed */
  #notePlace(pressed) {
    const row = this.#rowButtons().findIndex((row) => row.contains(/** @type {Node} */ (pressed)));
    setParams({ tab: this.tab, place: { rows: this.rows.length, scroll: scrollY, row } });
  }

  /** @returns {HTMLElement[]} */
  #rowButtons() {
    return Array.from(this.root.querySelectorAll(".match-row"));
  }

  /** @param {string} tab */
  async show(tab) {
    this.tab = tab;
    if (tab === "matches" && !this.rows.length) await this.#loadMore();
    if (tab === "statistics" && !this.statistics) await this.#count();
    this.#draw();
  }

  async #loadMore(count = ROWS_AT_ONCE) {
    const shown = this.rows.length;
    const keys = await latestKeys(count, this.rows[shown - 1]?.key);
    const more = await loadRows(keys.reverse());
    // Another tab may have deleted some since they were counted.
    if (more.length < count) this.count = shown + more.length;
    this.rows.splice(shown, more.length, ...more);
    return shown;
  }

  async #showMore() {
    const firstNew = await this.#loadMore();
    this.#draw();
    this.#rowButtons()[firstNew]?.focus();
  }

  async #count() {
    const report = await loadStatistics(this.count, this.signal, (share) => {
      this.statistics = progressBar(t("history.counting"), share);
      this.#draw();
    });
    this.statistics = [await lossesPanel(this.signal), statisticsView(report)];
  }

  /** @param {Promise<unknown>} work */
  #attempt(work) {
    work.catch((error) => this.signal.aborted || this.drawBody(failure(error)));
  }

  #draw() {
    const more = button("more", nothing, t("history.more"), () => this.#attempt(this.#showMore()));
    const tabs = choiceField({
      name: "tab",
      legend: t("history.count", { count: this.count }),
      choices: TABS.map((tab) => [tab, t(`history.tab.${tab}`)]),
      value: this.tab,
      onChange: (tab) => {
        setParams({ tab });
        this.#attempt(this.show(tab));
      },
    });
    const list = html`${matchList(this.rows)}${this.rows.length < this.count ? more : nothing}`;
    const matches = this.count ? list : emptyView();
    this.drawBody(html`${tabs}${this.tab === "matches" ? matches : this.statistics}
      ${backupButton()}`);
  }
}

function emptyView() {
  return html`<div class="blank">
    <span class="card-fan">${["9S", "JH", "AD"].map((card) => cardFace({ card }))}</span>
    <h2>${t("history.empty")}</h2>
    <p class="muted">${t("history.empty.note")}</p>
    ${button("new-match", icon("play"), t("common.newMatch"), () => go("new-match"), "primary")}
  </div>`;
}

function backupButton() {
  return button("backup", icon("archive"), t("history.backup"), () => go("backup"), "quiet");
}
