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
import { deleteEverything } from "./delete-everything.js";

/** @import {Settings} from "../shell/settings.js" */

export const strings = ["settings", "history"];
export const styles = ["ui/fields", "settings/settings"];

// Desktop browsers have the function, and nothing to shake. Firefox's says yes and does nothing.
const CAN_VIBRATE =
  Boolean(navigator.vibrate) &&
  navigator.maxTouchPoints > 0 &&
  !/Firefox\//.test(navigator.userAgent);

/** @type {Record<string, (keyof Settings)[]>} */
const SWITCHES = {
  table: ["oneTap", "playForced", "aids", "goneCards", "coach", "tips", "clockwise"],
  sound: CAN_VIBRATE ? ["sound", "speech", "vibration"] : ["sound", "speech"],
  look: ["fourColour", "reducedMotion"],
};

/** Nothing is deleted from under a game in progress.
 * @param {HTMLElement} root @param {{isOverTable?: boolean}} params */
export function open(root, { isOverTable = false }) {
  /** @param {Partial<Settings>} changes */
  function change(changes) {
    changeSettings(changes);
    draw();
  }

  /** @param {keyof Settings} name */
  function switchFor(name) {
    const [label, note] = [t(`settings.${name}`), t(`settings.${name}.note`)];
    const onChange = (/** @type {boolean} */ isOn) => change({ [name]: isOn });
    return switchField({ name, label, note, value: settings[name] === true, onChange });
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
      ${Object.entries(SWITCHES).map(
        ([group, names]) => html`<h2 class="section-title">${t(`settings.group.${group}`)}</h2>
          <div class="panel switches">${group === "look" ? deckSample() : nothing}${names.map(switchFor)}</div>`,
      )}
      ${button("backup", icon("archive"), t("settings.backup"), () => go("backup"))}
      ${button("about", icon("info"), t("settings.about"), () => go("guide", { chapter: "about" }))}
      ${textsSetAside().map((save) => setAsideView(save, draw))}
      ${isOverTable ? nothing : button("delete-everything", icon("trash-2"), t("history.deleteAll"), deleteEverything, "quiet is-danger")}`;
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
