// The parts of a lobby: who sits where, one's own name and face, and the way out.
import { pickPortrait } from "../match/portrait-picker.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { home } from "../shell/router.js";
import { button } from "../ui/button.js";
import { confirmDialog } from "../ui/dialog.js";
import { playerName, teamClass, teamsInOrder } from "../ui/players.js";
import { portrait } from "../ui/portrait.js";
import { html, nothing } from "../vendor/lit-html.js";
import { leaveRoom } from "./current.js";

/** @import {Lobby, SetupOptions} from "../engine/protocol.js" */
/** @import {Guest} from "./guest.js" */

/** @param {Lobby} lobby
 * @param {{picked: number | null, onPick: (seat: number) => void}} [swapping] makes them buttons */
export function seatsView(lobby, swapping) {
  const { seating } = lobby;
  /** @param {number} seat */
  const seatView = (seat) => {
    const presence = lobby.presence[seat];
    const content = html`${portrait(seating.players[seat].portrait)}
      <bdi class="seat-name">${playerName(seating, seat)}</bdi><small>${caption(lobby, seat)}</small>`;
    if (!swapping) {
      return html`<div class="room-seat" data-room-seat=${seat} data-presence=${presence}>${content}</div>`;
    }
    return html`<button type="button" class="room-seat" data-room-seat=${seat} data-presence=${presence}
      aria-pressed=${String(swapping.picked === seat)} @click=${() => swapping.onPick(seat)}>${content}</button>`;
  };
  return html`<div class="room-teams">
    ${teamsInOrder(seating).map(
      (team) => html`<fieldset class="setup-team ${teamClass(seating, team)}">
        <legend>${t(`setup.team.${team}`)}</legend>${seating.teams[team].map(seatView)}
      </fieldset>`,
    )}
  </div>`;
}

/** @param {Lobby} lobby @param {number} seat */
function caption({ seating, presence, host, seat: own }, seat) {
  const { bot } = seating.players[seat];
  if (bot) return t(`setup.kind.${bot}`);
  if (seat === own) return t("room.seat.own");
  if (seat === host && presence[seat] === "here") return t("room.seat.host");
  return t(`room.seat.${presence[seat]}`);
}

/** @param {Guest} guest @param {Lobby} lobby @param {SetupOptions} options */
export function ownNameView(guest, { seating, seat }, { cast, maxNameLength }) {
  const { name, isNameTooLong } = guest.own;
  const face = seat === null ? null : seating.players[seat].portrait;
  const pickFace = async () => {
    const picked = await pickPortrait(t("setup.pickFace"), cast, face ?? "");
    if (picked) guest.wish({ portrait: picked });
  };
  /** @param {Event & {target: HTMLInputElement}} event */
  const rename = ({ target }) => guest.wish({ name: target.value });
  /** @param {KeyboardEvent & {target: HTMLInputElement}} event */
  const closeKeyboard = ({ key, target }) => key === "Enter" && target.blur();
  // The value is an attribute, so that the engine's late answer never overwrites what is typed.
  return html`<div class="setup-seat ours">
    ${
      face
        ? html`<button type="button" class="setup-face" name="face" aria-haspopup="dialog"
          aria-label=${t("setup.pickFace")} @click=${pickFace}>${portrait(face)}${icon("pencil")}</button>`
        : nothing
    }
    <input class="text-field" name="own-name" dir=${name ? "auto" : nothing} autocomplete="off"
      enterkeyhint="done" value=${name} placeholder=${t("room.ownName")} aria-label=${t("room.ownName")}
      aria-invalid=${String(isNameTooLong)} aria-describedby="name-problem"
      @input=${rename} @keydown=${closeKeyboard} />
    <p class="error" id="name-problem" aria-live="polite">${isNameTooLong ? t("setup.name_too_long", { most: maxNameLength }) : nothing}</p>
  </div>`;
}

/** @param {"leave" | "close" | "closeLobby"} wording */
export function leaveButton(wording) {
  const title = t(wording === "leave" ? "room.leave" : "room.close");
  const leave = async () => {
    if (!(await confirmDialog(title, t(`room.${wording}.question`), title))) return;
    addEventListener("belot:screen", leaveRoom, { once: true });
    home();
  };
  return button("leave-room", icon("log-out"), title, leave, "quiet");
}
