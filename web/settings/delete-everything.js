import { language, t } from "../shell/i18n.js";
import { toast } from "../shell/live.js";
import { reopen } from "../shell/router.js";
import { changeSettings } from "../shell/settings.js";
import { clearArchive } from "../storage/archive.js";
import { clearItems } from "../storage/items.js";
import { confirmDialog } from "../ui/dialog.js";
import { errorText } from "../ui/errors.js";

export async function deleteEverything() {
  const title = t("history.deleteAll");
  if (!(await confirmDialog(title, t("history.deleteAll.question"), t("history.deleteAll.yes"))))
    return;
  const failure = await clearArchive().then(() => null, errorText);
  clearItems();
  changeSettings({ language: language() });
  await reopen();
  toast(failure ?? t("history.deletedAll"));
}
