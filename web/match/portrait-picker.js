import { t } from "../shell/i18n.js";
import { openDialog } from "../ui/dialog.js";
import { portrait } from "../ui/portrait.js";
import { html } from "../vendor/lit-html.js";

/** Resolves to the portrait that was tapped, or to nothing.
 * @param {string} title @param {readonly string[]} cast @param {string} current */
export async function pickPortrait(title, cast, current) {
  const picked = await openDialog(
    title,
    ({ close }) => html`<div class="setup-cast">
      ${cast.map(
        (id) => html`<button type="button" data-pick=${id} aria-pressed=${String(id === current)}
          @click=${() => close(id)}>
          ${portrait(id, id === current ? "pleased" : "calm")}<span>${t(`common.cast.${id}`)}</span>
        </button>`,
      )}
    </div>`,
  );
  return cast.find((id) => id === picked);
}
