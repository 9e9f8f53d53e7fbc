// The one entry, in New match, behind which the house rules wait.
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { html } from "../vendor/lit-html.js";
import { openDialog } from "./dialog.js";
import { choiceField, switchField } from "./fields.js";

/** @typedef {{rules: string[], presets: Record<string, string[]>}} Offer */

/** Edits `chosen.rules` in place.
 * @param {Offer} offer @param {{rules: string[]}} chosen @param {() => void} onChange */
export function houseRulesButton(offer, chosen, onChange) {
  const open = () =>
    openDialog(t("rules.title"), ({ redraw, close }) => {
      /** @param {string[]} rules */
      const choose = (rules) => {
        chosen.rules = rules;
        redraw();
        onChange();
      };
      return html`${choices(offer, chosen.rules, choose)}
        <button type="button" class="button primary is-pinned" data-action="done" @click=${() => close()}>${t("common.done")}</button>`;
    });
  return html`<button type="button" class="button house-rules" data-action="house-rules" @click=${open}>
    ${t("rules.title")}
    <span class="muted">${t(`rules.preset.${presetOf(offer, chosen.rules)}`)}</span>${icon("chevron-right")}
  </button>`;
}

/** @param {Offer} offer @param {string[]} on @param {(rules: string[]) => void} choose */
function choices(offer, on, choose) {
  return html`${choiceField({
    name: "preset",
    legend: t("rules.preset"),
    choices: Object.keys(offer.presets).map((preset) => [preset, t(`rules.preset.${preset}`)]),
    value: presetOf(offer, on),
    onChange: (preset) => choose(offer.presets[preset]),
  })}
    <div>
      ${offer.rules.map((rule) =>
        switchField({
          name: rule,
          label: t(`rules.${rule}`),
          note: t(`rules.${rule}.note`),
          value: on.includes(rule),
          onChange: (isOn) =>
            choose(offer.rules.filter((other) => (other === rule ? isOn : on.includes(other)))),
        }),
      )}
    </div>`;
}

/** @param {Offer} offer @param {string[]} on */
function presetOf({ presets }, on) {
  return Object.keys(presets).find((preset) => String(presets[preset]) === String(on)) ?? "custom";
}
