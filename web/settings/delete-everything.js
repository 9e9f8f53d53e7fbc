import { friendsTable } from "../match/friends-table.js";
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
  const question = [t("history.deleteAll.question"), friendsTable()?.warning()].join(" ").trim();
  if (!(await confirmDialog(title, question, t("history.deleteAll.yes")))) return;
  await friendsTable()?.leave("closed");
  const failure = await clearArchive().then(() => null, errorText);
  clearItems();
  dispatchEvent(new Event("belot:deleted")); // for what is held only in memory
  changeSettings({ language: language() });
  await reopen();
  toast(failure ?? t("history.deletedAll"));
}
