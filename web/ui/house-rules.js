// A form's House rules button, and the dialog that it opens.
import { customs, t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { html, nothing } from "../vendor/lit-html.js";
import { openDialog } from "./dialog.js";
import { choiceField, switchField } from "./fields.js";

/** @import {Setup, SetupOptions, SetupVerdict} from "../engine/protocol.js" */
/** @typedef {{options: SetupOptions, setup: Setup, verdict: Pick<SetupVerdict, "preset">}} Form */

/** Only in a language whose players expect other rules than the standard ones.
 * @param {Form} form @param {(rules: string[]) => unknown} onChange */
export function presetsInSight(form, onChange) {
  return customs().showsPresets ? presets("preset-in-sight", form, onChange) : nothing;
}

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

/** @param {string} name @param {Form} form @param {(rules: string[]) => void} choose */
function presets(name, { options, verdict }, choose) {
  return choiceField({
    name,
    legend: t("rules.preset"),
    choices: Object.keys(options.presets).map((preset) => [preset, t(`rules.preset.${preset}`)]),
    value: verdict.preset,
    onChange: (preset) => choose(options.presets[preset]),
  });
}

/** @param {Form} form @param {(rules: string[]) => void} choose */
function choices(form, choose) {
  const { options } = form;
  const on = form.setup.rules;
  return html`${presets("preset", form, choose)}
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
