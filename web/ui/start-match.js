import { t } from "../i18n.js";
import { hasUnfinishedMatch } from "../platform/save.js";
import { go } from "../router.js";

/** Opens the table with a new match, asking first if one is unfinished.
 * @param {import("../settings.js").Setup} setup */
export async function startMatch(setup, { replace = false } = {}) {
  if (hasUnfinishedMatch()) {
    const { confirmSheet } = await import("./sheet.js");
    const isSure = await confirmSheet(
      t("common.abandon.title"),
      t("common.abandon.question"),
      t("common.abandon.yes"),
    );
    if (!isSure) return;
  }
  await go("table", { setup }, { replace });
}
