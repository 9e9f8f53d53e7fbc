// Keeps the archive in step with the pad in hand: it is there once it is won.
import { ask } from "../engine/ask.js";
import { askToKeepHistory } from "../match/persistence.js";

/** False if that failed. A pad that cannot be read says so on its own screen. */
export async function filePad() {
  const reply = await ask({ type: "file_pad" }).catch(() => null);
  if (reply?.changes.writes.length) askToKeepHistory();
  return reply !== null;
}
