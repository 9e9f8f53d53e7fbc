// Learn is one place with two tabs: the lessons and the guide.
import { t } from "../shell/i18n.js";
import { go } from "../shell/router.js";
import { html } from "../vendor/lit-html.js";

/** A tab takes the other's place in the browser's history, so Back leaves Learn from either. */
const TABS = {
  lessons: () => go("lessons", {}, { replace: true }),
  guide: () => go("guide", { isInLearn: true }, { replace: true }),
};

/** @param {keyof typeof TABS} shown */
export function learnTabs(shown) {
  return html`<nav class="guide-tabs" aria-label=${t("common.learn")}>
    ${Object.entries(TABS).map(
      ([name, open]) => html`<button type="button" data-action=${name}
        aria-current=${name === shown ? "page" : "false"} @click=${() => name === shown || open()}>
        <span>${t(`common.${name}`)}</span>
      </button>`,
    )}
  </nav>`;
}
