// Everything into one file, and out of one.

import { localDate } from "../daily/today.js";
import { SHARING_STRINGS, SHARING_STYLES } from "../sharing/assets.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { stayAwake } from "../shell/wake-lock.js";
import { button } from "../ui/button.js";
import { errorText } from "../ui/errors.js";
import { progressBar } from "../ui/fields.js";
import { openFileHelp } from "../ui/file-help.js";
import { askForDownload } from "../ui/files.js";
import { page } from "../ui/page.js";
import { html, nothing, render } from "../vendor/lit-html.js";
import { exportBackup, importBackup } from "./backup-file.js";
import { importReport } from "./import-report.js";

/** @import {OnProgress} from "./backup-file.js" */
/** @typedef {"export" | "import"} Job */
/** @typedef {() => unknown} Report Drawn afresh each time, since an import may change the language. */

export const strings = [...SHARING_STRINGS, "history", "backup"];
export const styles = [...SHARING_STYLES, "history/history"];

/** @param {HTMLElement} root */
export function open(root) {
  const screen = new BackupScreen(root);
  screen.draw();
  return () => screen.work?.abort();
}

class BackupScreen {
  /** Stops the job that is running. @type {AbortController | null} */
  work = null;
  /** Progress or an outcome, under the job that it belongs to. @type {Partial<Record<Job, Report>>} */
  reports = {};
  /** An import that has begun to store goes on to its end. */
  mayStop = true;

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
      <details class="panel" ?hidden=${Boolean(this.work)}>
        <summary>${t("backup.paste")}</summary>
        <div class="offer">
          <textarea class="text-field" name="backup" dir="ltr" rows="3" spellcheck="false"
            autocapitalize="off" autocomplete="off" aria-label=${t("backup.paste.label")}></textarea>
          ${button("import-text", nothing, t("backup.paste.button"), this.#onText)}
        </div>
      </details>`;
    render(page(t("history.backup"), body), this.root);
  }

  /** @param {Job} job @param {unknown} picture @param {() => unknown} start */
  #section(job, picture, start, kind = "") {
    const isRunning = this.work && job in this.reports;
    /** The second half of a double tap must not undo the first. @param {MouseEvent} event */
    const onClick = (event) => event.detail < 2 && (isRunning ? this.work?.abort() : start());
    return html`<section class="panel offer" data-job=${job}>
      <div class="backup-title"><span class="backup-badge">${picture}</span><h2>${t(`backup.${job}`)}</h2></div>
      <p class="muted note">${t(`backup.${job}.note`)}</p>
      ${isRunning ? this.reports[job]?.() : nothing}
      <button type="button" class="button ${isRunning ? "" : kind}" data-action=${isRunning ? "stop" : job}
        ?disabled=${this.work && !(isRunning && this.mayStop)} @click=${onClick}>
        ${t(isRunning ? "backup.stop" : `backup.${job}.button`)}
      </button>
      <div class="backup-outcome" role="status">${this.work ? nothing : this.reports[job]?.()}</div>
    </section>`;
  }

  /** @param {Event} event */
  #onFile = (event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const file = input.files?.[0];
    input.value = ""; // so that the same file can be chosen again
    if (file) this.#import(file);
  };

  #onText = () => {
    const field = /** @type {HTMLTextAreaElement} */ (this.root.querySelector("textarea"));
    if (field.value.trim()) this.#import(new Blob([field.value.trim()]));
    else field.focus();
  };

  /** @param {Blob} file */
  #import(file) {
    this.#run("import", async (signal, onProgress) => {
      let imported = await importBackup(file, signal, onProgress);
      return () =>
        importReport(imported.report, async (part) => {
          imported = await imported.accept(part);
          this.draw();
        });
    });
  }

  /** @param {Job} job @param {(signal: AbortSignal, onProgress: OnProgress) => Promise<Report>} task */
  async #run(job, task) {
    if (this.work) return;
    this.work = new AbortController();
    const { signal } = this.work;
    const letSleep = stayAwake();
    /** @param {Report} report */
    const tell = (report) => {
      this.reports = { [job]: report };
      this.draw();
    };
    /** @param {string} stage @param {number} [share] */
    const onProgress = (stage, share) => {
      this.mayStop = stage !== "storing";
      tell(() => progressBar(t(`backup.stage.${stage}`), share));
    };
    onProgress("starting");
    const outcome = await task(signal, onProgress).catch(
      (error) => () => (signal.aborted ? html`<p>${t("backup.stopped")}</p>` : failed(error)),
    );
    letSleep();
    this.work = null;
    tell(outcome);
    this.root
      .querySelector(`[data-job="${job}"] .backup-outcome`)
      ?.scrollIntoView({ block: "nearest" });
  }
}

/** @param {AbortSignal} signal @param {OnProgress} onProgress */
async function save(signal, onProgress) {
  const backup = await exportBackup(signal, onProgress);
  const { file, written, leftOut, lacksArchive, isTooLarge } = backup;
  const name = `belot-backup-${localDate()}.json`;
  askForDownload(file, name);
  return () => html`<p>${t("backup.saved", { written })} ${t("backup.file.asked")}</p>
    ${leftOut ? html`<p class="error">${t("backup.leftOut", { leftOut })}</p>` : nothing}
    ${lacksArchive ? html`<p class="error">${t("backup.lacksArchive")}</p>` : nothing}
    ${isTooLarge ? html`<p class="error">${t("backup.tooLarge")}</p>` : nothing}
    ${button("no-file", nothing, t("backup.file.missing"), () => openFileHelp(file, name))}`;
}

/** @param {unknown} error */
function failed(error) {
  return html`<p class="error">${errorText(error)}</p><p class="muted">${t("backup.unchanged")}</p>`;
}
