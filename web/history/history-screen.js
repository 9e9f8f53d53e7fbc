// Finished matches, and what they add up to.
import { cardFace } from "../cards/card.js";
import { archivedCount, latestKeys } from "../match/archived.js";
import { archiveFinished } from "../match/archiving.js";
import { filePad } from "../pad/filing.js";
import { lossesPanel } from "../progress/losses.js";
import { SHARING_STRINGS, SHARING_STYLES } from "../sharing/assets.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { go, setParams } from "../shell/router.js";
import { button } from "../ui/button.js";
import { choiceField, progressBar } from "../ui/fields.js";
import { loadPage } from "../ui/loading.js";
import { html, nothing } from "../vendor/lit-html.js";
import { loadRows, matchList } from "./match-list.js";
import { recordsPanel } from "./records.js";
import { loadStatistics, statisticsView } from "./statistics.js";

/** @import {Visit} from "../ui/loading.js" */

export const strings = [...SHARING_STRINGS, "history", "progress"];
export const styles = [...SHARING_STYLES, "history/history", "progress/losses"];

const TABS = ["matches", "statistics"];
const ROWS_AT_ONCE = 25;

/** @typedef {{rows: number, scroll: number, row: number}} ScrollPosition Where the reader was on leaving. */

/** @param {HTMLElement} root @param {{tab?: string, place?: ScrollPosition}} params */
export function open(root, { tab = TABS[0], place }) {
  return loadPage(root, t("common.history"), async (visit) => {
    await archiveFinished();
    await filePad();
    const screen = new HistoryScreen(visit, await archivedCount());
    await (place ? screen.returnTo(tab, place) : screen.show(tab));
  });
}

class HistoryScreen {
  tab = TABS[0];
  /** @type {import("./match-list.js").Row[]} */
  rows = [];
  /** The figures, or how far the counting has come. @type {unknown} */
  statistics = null;

  /** @param {Visit} visit @param {number} count of the archive's matches */
  constructor(visit, count) {
    this.visit = visit;
    this.count = count;
    // A tap that comes while the next screen loads must not write over that screen's parameters.
    const options = { capture: true, signal: visit.signal };
    visit.root.addEventListener("click", ({ target }) => this.#notePlace(target), options);
  }

  /** @param {string} tab @param {ScrollPosition} place */
  async returnTo(tab, { rows, scroll, row }) {
    await this.#loadMore(Math.max(rows, ROWS_AT_ONCE));
    await this.show(tab);
    if (this.visit.signal.aborted) return;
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
    return Array.from(this.visit.root.querySelectorAll(".history-row"));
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
    const report = await loadStatistics(this.count, this.visit.signal, (share) => {
      this.statistics = progressBar(t("history.counting"), share);
      this.#draw();
    });
    const losses = await lossesPanel(this.visit.signal);
    const records = report && (await recordsPanel(this.count, this.visit.signal));
    this.statistics = [losses, statisticsView(report, records)];
  }

  #draw() {
    const { draw, fail } = this.visit;
    const more = button("more", nothing, t("history.more"), () => this.#showMore().catch(fail));
    const tabs = choiceField({
      name: "tab",
      legend: t("history.count", { count: this.count }),
      choices: TABS.map((tab) => [tab, t(`history.tab.${tab}`)]),
      value: this.tab,
      onChange: (tab) => {
        setParams({ tab });
        this.show(tab).catch(fail);
      },
    });
    const list = html`${matchList(this.rows)}${this.rows.length < this.count ? more : nothing}`;
    const matches = this.count ? list : emptyView();
    draw(html`${tabs}${this.tab === "matches" ? matches : this.statistics}
      ${button("backup", icon("archive"), t("history.backup"), () => go("backup"), "quiet")}`);
  }
}

function emptyView() {
  return html`<div class="blank">
    <span class="history-cards">${["9S", "JH", "AD"].map((card) => cardFace({ card }))}</span>
    <h2>${t("history.empty")}</h2>
    <p class="muted">${t("history.empty.note")}</p>
    ${button("new-match", icon("play"), t("common.newMatch"), () => go("new-match"), "primary")}
  </div>`;
}
