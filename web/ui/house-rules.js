// A form's House rules button, and the dialog that it opens.
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { html } from "../vendor/lit-html.js";
import { openDialog } from "./dialog.js";
import { choiceField, switchField } from "./fields.js";

/** @import {Setup, SetupOptions, SetupVerdict} from "../engine/protocol.js" */
/** @typedef {{options: SetupOptions, setup: Setup, verdict: Pick<SetupVerdict, "preset">}} Form */

/** @param {Form} form
 * @param {(rules: string[]) => Promise<void>} onChange resolves once the form has its new verdict */
export function houseRulesButton(form, onChange) {
  const open = () =>
    openDialog(t("rules.title"), ({ redraw, close }) => {
      /** @param {string[]} rules */
      const choose = async (rules) => {
        const checked = onChange(rules);
        redraw();
        await checked;
        redraw();
      };
      return html`${choices(form, choose)}
        <div class="dialog-foot">
          <button type="button" class="button primary" data-action="done" @click=${() => close()}>${t("common.done")}</button>
        </div>`;
    });
  return html`<button type="button" class="button house-rules" data-action="house-rules" @click=${open}>
    ${t("rules.title")}
    <span class="muted">${t(`rules.preset.${form.verdict.preset}`)}</span>${icon("chevron-right")}
  </button>`;
}

/** @param {Form} form @param {(rules: string[]) => void} choose */
function choices({ options, setup: { rules: on }, verdict }, choose) {
  return html`${choiceField({
    name: "preset",
    legend: t("rules.preset"),
    choices: Object.keys(options.presets).map((preset) => [preset, t(`rules.preset.${preset}`)]),
    value: verdict.preset,
    onChange: (preset) => choose(options.presets[preset]),
  })}
    <div>
      ${options.rules.map((rule) =>
        switchField({
          name: rule,
          label: t(`rules.${rule}`),
          note: t(`rules.${rule}.note`),
          value: on.includes(rule),
          onChange: (isOn) =>
            choose(options.rules.filter((other) => (other === rule ? isOn : on.includes(other)))),
        }),
      )}
    </div>`;
}
