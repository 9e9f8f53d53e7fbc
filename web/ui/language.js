import { isolated, language, setLanguage, t } from "../shell/i18n.js";
import { toast } from "../shell/live.js";
import { reopen } from "../shell/router.js";
import { LANGUAGES } from "../vendor/languages.js";
import { html } from "../vendor/lit-html.js";

/** Opens the screen afresh in that language, or says why it cannot. @param {string} code */
export async function switchLanguage(code) {
  const hasArrived = await setLanguage(code).then(
    () => true,
    () => false,
  );
  await reopen();
  if (hasArrived) return;
  // Said in both, as whoever asks for a language may not read the present one.
  const name = new Intl.DisplayNames(language(), { type: "language" }).of(code);
  const here = t("common.languageFailed", { language: name });
  toast(`${here} ${isolated(LANGUAGES[code].notDownloaded)}`);
}

/** Offers the next language of the list, in that language. */
export function languageButton() {
  const codes = Object.keys(LANGUAGES);
  const next = codes[(codes.indexOf(language()) + 1) % codes.length];
  return html`<button type="button" class="button quiet" data-action="language" lang=${next}
    @click=${() => switchLanguage(next)}>${LANGUAGES[next].name}</button>`;
}

/** Every language under its own name. @returns {[string, unknown][]} */
export function languageChoices() {
  return Object.entries(LANGUAGES).map(([code, { name }]) => [
    code,
    html`<bdi lang=${code}>${name}</bdi>`,
  ]);
}
