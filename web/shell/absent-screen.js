// Stands in for a screen whose files have not come, where there is no earlier screen to stay on.
// ui/loading.js would say the same, but it may not have come either.

import { html, render } from "../vendor/lit-html.js";
import { t } from "./i18n.js";
import { icon } from "./icon.js";

/** @param {{retry: () => unknown, home: () => unknown}} ways
 * @returns {import("./screen-loader.js").Screen} */
export function absentScreen({ retry, home }) {
  return {
    open(root) {
      const view = html`<div class="blank absent" data-failure>
        <h1 class="unseen" tabindex="-1">${t("common.title")}</h1>
        ${icon("cloud-off")}
        <p role="alert">${t("common.screenFailed")}</p>
        <button type="button" class="button primary" data-action="retry" @click=${retry}>${t("common.retry")}</button>
        <button type="button" class="button" data-action="home" @click=${home}>${t("common.home")}</button>
      </div>`;
      render(view, root);
      const shown = new AbortController();
      for (const type of ["online", "belot:retry"]) addEventListener(type, retry, shown);
      return () => shown.abort();
    },
  };
}
