import { language, t } from "../i18n.js";
import { go } from "../router.js";
import { changeSettings, LANGUAGES, SPEEDS, settings } from "../settings.js";
import { choiceField, switchField } from "../ui/fields.js";
import { icon } from "../ui/icon.js";
import { switchLanguage } from "../ui/language.js";
import { page } from "../ui/page.js";
import { html, render } from "../vendor/lit-html.js";

export const strings = ["settings"];
export const styles = ["fields"];

const SWITCH_GROUPS = /** @type {const} */ ([
  ["oneTap", "aids", "goneCards", "clockwise"],
  ["sound", "vibration"],
  ["fourColour", "reducedMotion"],
]);

/** @param {HTMLElement} root */
export function open(root) {
  /** @param {Partial<import("../settings.js").Settings>} changes */
  function change(changes) {
    changeSettings(changes);
    draw();
  }

  function draw() {
    const body = html`
      ${choiceField({
        name: "language",
        legend: t("settings.language"),
        choices: LANGUAGES.map((code) => [
          code,
          html`<bdi lang=${code}>${t(`settings.language.${code}`)}</bdi>`,
        ]),
        value: language(),
        onChange: switchLanguage,
      })}
      ${choiceField({
        name: "speed",
        legend: t("settings.speed"),
        choices: Object.keys(SPEEDS).map((speed) => [speed, t(`settings.speed.${speed}`)]),
        value: settings.speed,
        onChange: (speed) => change({ speed }),
      })}
      ${SWITCH_GROUPS.map(
        (names) => html`<div class="panel switches">
          ${names.map((name) =>
            switchField({
              name,
              label: t(`settings.${name}`),
              note: t(`settings.${name}.note`),
              value: settings[name],
              onChange: (value) => change({ [name]: value }),
            }),
          )}
        </div>`,
      )}
      <button type="button" class="button" data-action="backup" @click=${() => go("backup")}>
        ${icon("archive")}${t("settings.backup")}
      </button>`;
    render(page(t("common.settings"), body), root);
  }

  draw();
}
