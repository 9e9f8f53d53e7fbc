import { cardFace } from "../cards/card.js";
import { offerCopy } from "../match/set-aside.js";
import { language, t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { go } from "../shell/router.js";
import { changeSettings, SPEEDS, settings } from "../shell/settings.js";
import { deleteSetAside, textsSetAside } from "../storage/set-aside.js";
import { button } from "../ui/button.js";
import { confirmDialog } from "../ui/dialog.js";
import { choiceField, switchField } from "../ui/fields.js";
import { languageChoices, switchLanguage } from "../ui/language.js";
import { page } from "../ui/page.js";
import { html, nothing, render } from "../vendor/lit-html.js";
import { deleteEverythingButton } from "./delete-everything.js";

export const strings = ["settings", "history"];
export const styles = ["ui/fields", "settings/settings"];

// Desktop browsers have the function, and nothing to shake.
const CAN_VIBRATE = Boolean(navigator.vibrate) && navigator.maxTouchPoints > 0;

const GROUP_NAMES = ["table", "sound", "look"];
const SWITCH_GROUPS = /** @type {const} */ ([
  ["oneTap", "playForced", "aids", "goneCards", "coach", "clockwise"],
  ["sound", "speech", "vibration"],
  ["fourColour", "reducedMotion"],
]);

/** Nothing is deleted from under a game in progress.
 * @param {HTMLElement} root @param {{isOverTable?: boolean}} params */
export function open(root, { isOverTable = false }) {
  /** @param {Partial<import("../shell/settings.js").Settings>} changes */
  function change(changes) {
    changeSettings(changes);
    draw();
  }

  function draw() {
    const body = html`
      ${choiceField({
        name: "language",
        legend: t("settings.language"),
        choices: languageChoices(),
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
        (
          names,
          group,
        ) => html`<h2 class="section-title">${t(`settings.group.${GROUP_NAMES[group]}`)}</h2>
        <div class="panel switches">
          ${GROUP_NAMES[group] === "look" ? deckSample() : nothing}
          ${names
            .filter((name) => name !== "vibration" || CAN_VIBRATE)
            .map((name) =>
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
      </button>
      ${button("about", icon("info"), t("settings.about"), () => go("guide", { chapter: "about" }))}
      ${textsSetAside().map((save) => setAsideView(save, draw))}
      ${isOverTable ? nothing : deleteEverythingButton()}`;
    render(page(t("common.settings"), body), root);
  }

  draw();
  addEventListener("storage", draw);
  return () => removeEventListener("storage", draw);
}

/** Shows the four-colour deck as it is switched. */
function deckSample() {
  return html`<div class="settings-deck rug">${["KS", "QH", "JC", "AD"].map((card) => cardFace({ card }))}</div>`;
}

/** @param {{key: string, text: string}} save @param {() => void} onDeleted */
function setAsideView({ key, text }, onDeleted) {
  const [title, label] = [t("settings.aside"), t("settings.aside.delete")];
  async function remove() {
    if (!(await confirmDialog(title, t("settings.aside.question"), label))) return;
    deleteSetAside(key);
    onDeleted();
  }
  return html`<section class="panel" data-aside=${key}>
    <p><b>${title}</b><br /><small class="muted">${t("settings.aside.note")}</small></p>
    <div class="button-row">
      ${button("copy-aside", icon("download"), t("device.keep-copy"), () => offerCopy(text), "quiet")}
      ${button("delete-aside", icon("trash-2"), label, remove, "quiet")}
    </div>
  </section>`;
}
