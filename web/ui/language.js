import { sayIfOnItsWay } from "../offline/status.js";
import { customs, isolated, language, setLanguage, t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { toast } from "../shell/live.js";
import { currentScreen, reopen } from "../shell/router.js";
import { LANGUAGES } from "../vendor/languages.js";
import { html } from "../vendor/lit-html.js";
import { openDialog } from "./dialog.js";

/** Opens the screen afresh in that language, or says why it cannot. @param {string} code */
export async function switchLanguage(code) {
  const screen = currentScreen();
  const hasChanged = await sayIfOnItsWay(setLanguage(code)).catch(() =>
    sayNotArrived(code, screen),
  );
  if (hasChanged) await reopen();
}

/** @param {string} code @param {ScreenName} screen on which it was chosen */
async function sayNotArrived(code, screen) {
  // Settings must show the old choice again. A screen that was opened since is left in peace.
  if (currentScreen() === screen) await reopen();
  // Said in both, as whoever asks for a language may not read the present one.
  const here = t("common.languageFailed", { language: isolated(LANGUAGES[code].name) });
  toast(`${here} ${isolated(LANGUAGES[code].notDownloaded)}`);
}

/** The globe is for whoever cannot read the language on show. */
export function languageButton() {
  return html`<button type="button" class="button quiet" data-action="language" aria-haspopup="dialog"
    @click=${askLanguage}>${icon("globe")}<span class="unseen">${t("common.language")} </span>${customs().name}</button>`;
}

async function askLanguage() {
  const chosen = await openDialog(t("common.language"), ({ close }) =>
    languageChoices().map(
      ([code, name]) => html`<button type="button" class="button" data-language=${code}
        aria-current=${String(code === language())} @click=${() => close(code)}>
        ${name}${code === language() ? icon("check") : ""}
      </button>`,
    ),
  );
  if (typeof chosen === "string") await switchLanguage(chosen);
}

/** Every language under its own name. @returns {[string, unknown][]} */
export function languageChoices() {
  return Object.entries(LANGUAGES).map(([code, { name }]) => [
    code,
    html`<bdi lang=${code}>${name}</bdi>`,
  ]);
}
