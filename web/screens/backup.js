// Everything into one file, and out of one.
import { exportBackup, importBackup } from "../history/backup-file.js";
import { deleteEverythingButton } from "../history/delete-everything.js";
import { t } from "../i18n.js";
import { offerFile } from "../platform/files.js";
import { stayAwake } from "../platform/wake-lock.js";
import { go } from "../router.js";
import { progressBar, SHARED_STRINGS, SHARED_STYLES } from "../sharing/parts.js";
import { refusalText } from "../sharing/refusals.js";
import { button } from "../ui/button.js";
import { icon } from "../ui/icon.js";
import { page } from "../ui/page.js";
import { html, nothing, render } from "../vendor/lit-html.js";

/** @import {OnProgress} from "../history/backup-file.js" */
/** @typedef {"export" | "import"} Job */

export const strings = [...SHARED_STRINGS, "history", "backup"];
export const styles = [...SHARED_STYLES, "history"];

/** @param {HTMLElement} root */
export function open(root) {
  const screen = new BackupScreen(root);
  screen.draw();
  return () => screen.work?.abort();
}

class BackupScreen {
  /** Stops the job that is running. @type {AbortController | null} */
  work = null;
  /** Progress or an outcome, under the job that it belongs to. @type {Partial<Record<Job, unknown>>} */
  news = {};

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
  }

  draw() {
    const choose = () => this.root.querySelector("input")?.click();
    const body = html`
      ${this.#section("export", icon("download"), () => this.#run("export", save), "primary")}
      ${this.#section("import", icon("upload"), choose)}
      <input type="file" hidden @change=${this.#onFile} />
      ${this.work ? nothing : deleteEverythingButton()}`;
    render(page(t("history.backup"), body), this.root);
  }

  /** @param {Job} job @param {unknown} picture @param {() => unknown} start */
  #section(job, picture, start, kind = "") {
    const isRunning = this.work && job in this.news;
    return html`<section class="panel offer" data-job=${job}>
      <div class="offer-title"><span class="match-badge">${picture}</span><h2>${t(`backup.${job}`)}</h2></div>
      <p class="muted note">${t(`backup.${job}.note`)}</p>
      ${isRunning ? this.news[job] : nothing}
      <button type="button" class="button ${isRunning ? "" : kind}" data-action=${isRunning ? "stop" : job}
        ?disabled=${this.work && !isRunning} @click=${() => (isRunning ? this.work?.abort() : start())}>
        ${t(isRunning ? "backup.stop" : `backup.${job}.button`)}
      </button>
      <div class="outcome" role="status">${this.work ? nothing : this.news[job]}</div>
    </section>`;
  }

  /** @param {Event} event */
  #onFile = (event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const file = input.files?.[0];
    input.value = ""; // so that the same file can be chosen again
    if (file && !this.work)
      this.#run("import", (signal, onProgress) => restore(file, signal, onProgress));
  };

  /** @param {Job} job @param {(signal: AbortSignal, onProgress: OnProgress) => Promise<unknown>} task */
  async #run(job, task) {
    this.work = new AbortController();
    const { signal } = this.work;
    const letSleep = stayAwake();
    /** @param {unknown} news */
    const tell = (news) => {
      this.news = { [job]: news };
      this.draw();
    };
    tell(progressBar(t("backup.stage.starting"), 0));
    const outcome = await task(signal, (stage, share) =>
      tell(progressBar(t(`backup.stage.${stage}`), share)),
    ).catch((error) => (signal.aborted ? html`<p>${t("backup.stopped")}</p>` : failed(error)));
    letSleep();
    this.work = null;
    tell(outcome);
    this.root.querySelector(`[data-job="${job}"] .outcome`)?.scrollIntoView({ block: "nearest" });
  }
}

/** @param {AbortSignal} signal @param {OnProgress} onProgress */
async function save(signal, onProgress) {
  const { file, written, leftOut, isTooLarge } = await exportBackup(signal, onProgress);
  offerFile(file, `belot-backup-${new Date().toISOString().slice(0, 10)}.json`);
  return html`${done(t("backup.saved", { written }))}
    ${leftOut ? html`<p class="error">${t("backup.leftOut", { leftOut })}</p>` : nothing}
    ${isTooLarge ? html`<p class="error">${t("backup.tooLarge")}</p>` : nothing}`;
}

/** @param {File} file @param {AbortSignal} signal @param {OnProgress} onProgress */
async function restore(file, signal, onProgress) {
  const { added, known, notes } = await importBackup(file, signal, onProgress);
  const hasChanged = added > 0 || notes.some((note) => note !== "liveBlocked");
  return html`${done(t(hasChanged ? "backup.imported" : "backup.nothingNew"))}
    <ul data-added=${added}>
      ${added ? html`<li>${t("backup.added", { added })}</li>` : nothing}
      ${known ? html`<li>${t("backup.known", { known })}</li>` : nothing}
      ${notes.map((note) => html`<li data-note=${note}>${t(`backup.note.${note}`)}</li>`)}
    </ul>
    ${added ? button("history", icon("history"), t("common.history"), () => go("history")) : nothing}`;
}

/** @param {string} text */
function done(text) {
  return html`<p class="is-done">${icon("circle-check")}${text}</p>`;
}

/** @param {unknown} error */
function failed(error) {
  return html`<p class="error">${refusalText(error)}</p><p class="muted">${t("backup.unchanged")}</p>`;
}
