import { t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { openDialog } from "../ui/dialog.js";
import { html } from "../vendor/lit-html.js";

export function explainInstall() {
  const steps = html`<ol class="install-steps">
      <li>${icon("share")} ${t("device.ios.share")}</li>
      <li>${icon("square-plus")} ${t("device.ios.add")}</li>
      <li>${icon("wifi")} ${t("device.ios.open")}</li>
    </ol>
    <p class="muted">${t("device.ios.storage")}</p>`;
  return openDialog(t("device.ios.title"), () => steps);
}
