// Brings finished matches to the archive, wherever they are noticed.
import { ask } from "../engine/ask.js";
import { dismissNotice, showNotice } from "../shell/notices.js";
import { askToKeepHistory } from "./persistence.js";
import { hasMatchToFile } from "./saved.js";

const WARNING = "common.notArchived";

/** It never throws: a match that cannot be stored stays where it is, with a warning. */
export async function archiveFinished() {
  if (!hasMatchToFile()) return;
  const reply = await ask({ type: "file_matches" }).catch(() => null);
  if (!reply?.data) return showNotice(WARNING, WARNING);
  dismissNotice(WARNING);
  if (reply.changes.writes.length) askToKeepHistory();
}

/** Takes a match off Home, once its result has been seen. @param {string | null} record */
export async function closeMatch(record) {
  await archiveFinished();
  // If that has failed, it has said so.
  await ask({ type: "close_match" }, record).catch(() => {});
}
