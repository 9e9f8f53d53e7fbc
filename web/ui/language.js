import { language, setLanguage, t } from "../shell/i18n.js";
import { toast } from "../shell/live.js";
import { reopen } from "../shell/router.js";
import { html } from "../vendor/lit-html.js";

/** Opens the screen afresh in that language, or says why it cannot. @param {string} code */
export async function switchLanguage(code) {
  const hasArrived = await setLanguage(code).then(
    () => true,
    () => false,
  );
  await reopen();
  if (!hasArrived) toast(t("common.languageFailed"));
}

/** Offers the other language, in that language. */
export function languageButton() {
  const other = language() === "fa" ? "en" : "fa";
  return html`<button type="button" class="button quiet" data-action="language" lang=${other}
    @click=${() => switchLanguage(other)}>${t("common.otherLanguage")}</button>`;
}
