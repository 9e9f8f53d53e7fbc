// Lets a friend who comes late take a bot's seat, in the match that is going round one phone.

import { ask } from "../engine/ask.js";
import { defaultNames } from "../match/default-names.js";
import { say, t } from "../shell/i18n.js";
import { back } from "../shell/router.js";
import { button } from "../ui/button.js";
import { closeKeyboard } from "../ui/fields.js";
import { loadPage } from "../ui/loading.js";
import { playerName } from "../ui/players.js";
import { html, nothing } from "../vendor/lit-html.js";

export const strings = ["friends", "setup", "table"];
export const styles = ["ui/fields"];

/** @param {HTMLElement} root */
export function open(root) {
  return loadPage(root, t("table.late"), async ({ draw, fail, signal }) => {
    const { seating, seats, maxNameLength: most } = (await ask({ type: "vacancies" })).data;
    if (signal.aborted) return;
    // Forward can lead here when the last seat has gone.
    if (!seats.length) return back();
    let isSitting = false;

    /** @param {number} seat */
    async function sit(seat) {
      if (isSitting) return;
      isSitting = true;
      const name = root.querySelector("input")?.value ?? "";
      const reply = await ask({ type: "seat_latecomer", seat, name, defaultNames: defaultNames() });
      if (reply.data) show(reply.data);
      else if (!signal.aborted) back();
      isSitting = !reply.data;
    }

    /** @param {import("../engine/protocol.js").FreeSeat} free */
    function seatButton({ seat, partner }) {
      const names = { bot: playerName(seating, seat), partner: playerName(seating, partner) };
      const label = html`<span>${say("friends.late.sit", names)}</span>`;
      return button(`sit-${seat}`, nothing, label, () => sit(seat).catch(fail), "primary");
    }

    /** @param {string | null} problem */
    function show(problem) {
      draw(html`<p class="muted">${t("friends.late.note")}</p>
        <input class="text-field" name="name" autocomplete="off" enterkeyhint="done"
          placeholder=${t("friends.name")} aria-label=${t("friends.name")}
          aria-invalid=${String(problem !== null)} @keydown=${closeKeyboard} />
        ${problem ? html`<p class="error" role="alert">${t(`setup.${problem}`, { most })}</p>` : nothing}
        ${seats.map(seatButton)}`);
    }
    show(null);
  });
}
