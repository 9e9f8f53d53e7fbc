import { language, t } from "../i18n.js";
import { forgetSaves } from "../platform/save.js";
import { removeItem, storedKeys } from "../platform/storage.js";
import { reopen } from "../router.js";
import { changeSettings, soundSettings } from "../settings.js";
import { errorText } from "../ui/errors.js";
import { icon } from "../ui/icon.js";
import { toast } from "../ui/live.js";
import { confirmSheet } from "../ui/sheet.js";
import { html } from "../vendor/lit-html.js";
import { clearArchive } from "./archive.js";

export function deleteEverythingButton() {
  return html`<button type="button" class="button quiet is-danger" data-action="delete-everything"
    @click=${deleteEverything}>${icon("trash-2")}${t("history.deleteAll")}</button>`;
}

async function deleteEverything() {
  const title = t("history.deleteAll");
  if (!(await confirmSheet(title, t("history.deleteAll.question"), t("history.deleteAll.yes"))))
    return;
  const failure = await clearArchive().then(() => null, errorText);
  for (const key of storedKeys()) removeItem(key);
  forgetSaves();
  changeSettings({ ...soundSettings(null), language: language() });
  await reopen();
  toast(failure ?? t("history.deletedAll"));
}
