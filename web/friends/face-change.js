// Lets somebody round one phone choose another face in mid-match, from their cover.
import { ask } from "../engine/ask.js";
import { pickPortrait } from "../match/portrait-picker.js";
import { t } from "../shell/i18n.js";
import { reopen } from "../shell/router.js";
import { changeSettings, settings } from "../shell/settings.js";

export const strings = ["setup"];
export const styles = ["match/setup"];

/** @param {HTMLElement} cover @param {{seat: number, face: string}} params */
export async function open(cover, { seat, face }) {
  const { data: free } = await ask({ type: "free_faces", seat });
  // A double tap asks twice.
  if (!cover.isConnected || document.querySelector("dialog[open]")) return;
  const portrait = await pickPortrait(t("setup.pickFace"), free, face);
  if (!portrait || portrait === face) return;
  const { data: group } = await ask({ type: "change_face", seat, portrait, group: settings.group });
  if (group) changeSettings({ group });
  if (cover.isConnected) reopen();
}
