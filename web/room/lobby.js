// The parts of a lobby: who sits where, one's own name and face, and the way out.
import { pickPortrait } from "../match/portrait-picker.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { home } from "../shell/router.js";
import { button } from "../ui/button.js";
import { confirmDialog } from "../ui/dialog.js";
import { closeKeyboard } from "../ui/fields.js";
import { playerName, teamClass, teamsInOrder } from "../ui/players.js";
import { portrait } from "../ui/portrait.js";
import { html, nothing } from "../vendor/lit-html.js";
import { leaveRoom } from "./current.js";

/** @import {Lobby, SetupOptions} from "../engine/protocol.js" */
/** @import {Guest} from "./guest.js" */

/** @param {Lobby} lobby @param {object} [host] what only a host can do
 * @param {{picked: number | null, onPick: (seat: number) => void}} [host.swapping] makes them buttons
 * @param {(seat: number) => unknown} [host.under] the buttons under a seat */
export function seatsView(lobby, { swapping, under } = {}) {
  const { seating } = lobby;
  /** @param {number} seat */
  const seatView = (seat) => {
    const [presence, name] = [lobby.presence[seat], playerName(seating, seat)];
    const content = html`${portrait(seating.players[seat].portrait)}
      <bdi class="seat-name" title=${name}>${name}</bdi><small>${caption(lobby, seat)}</small>`;
    if (!swapping) {
      return html`<div class="room-seat" data-room-seat=${seat} data-presence=${presence}>${content}</div>`;
    }
    return html`<button type="button" class="room-seat" data-room-seat=${seat} data-presence=${presence}
      aria-pressed=${String(swapping.picked === seat)} @click=${() => swapping.onPick(seat)}>${content}</button>`;
  };
  return html`<div class="room-teams">
    ${teamsInOrder(seating).map(
      (
        team,
      ) => html`<div class="room-team ${teamClass(seating, team)}" role="group" aria-label=${t(`setup.team.${team}`)}>
        ${seating.teams[team].map((seat) => html`<div class="room-place">${seatView(seat)}${under?.(seat)}</div>`)}
      </div>`,
    )}
  </div>`;
}

/** @param {Lobby} lobby @param {number} seat */
function caption({ seating, presence, host, seat: own, wantAnother }, seat) {
  if (seating.players[seat].bot) return t("room.seat.bot");
  if (seat === own) return t("room.seat.own");
  if (presence[seat] !== "here") return t(`room.seat.${presence[seat]}`);
  if (wantAnother.includes(seat)) return t("room.seat.wantsAnother");
  return t(seat === host ? "room.seat.host" : "room.seat.here");
}

/** A seat may be given before its person has typed their name, or all of it.
 * @param {Guest} guest @param {SetupOptions} options */
export function renameView(guest, options) {
  const { lobby } = guest;
  if (!lobby?.isPlaying || lobby.seat === null) return nothing;
  return ownNameView(guest, { ...lobby, portrait: null }, options, "change");
}

/** @param {Guest} guest @param {Lobby} lobby @param {SetupOptions} options
 * @param {"input" | "change"} sentOn each letter, or only the whole name */
export function ownNameView(guest, lobby, { cast, maxNameLength }, sentOn = "input") {
  const { portrait: face, takenFaces } = lobby;
  const { name, isNameTooLong } = guest.own;
  const pickFace = async () => {
    const free = cast.filter((each) => !takenFaces.includes(each));
    const picked = await pickPortrait(t("setup.pickFace"), free, face ?? "");
    if (picked) guest.say({ portrait: picked });
  };
  /** @param {Event & {target: HTMLInputElement}} event */
  const rename = ({ type, target }) => type === sentOn && guest.say({ name: target.value });
  // The value is an attribute, so that the engine's late answer never overwrites what is typed.
  return html`<div class="setup-seat ours" @keydown=${keepFromTheTable}>
    ${
      face
        ? html`<button type="button" class="setup-face" name="face" aria-haspopup="dialog"
          aria-label=${t("setup.pickFace")} @click=${pickFace}>${portrait(face)}${icon("pencil")}</button>`
        : nothing
    }
    <input class="text-field" name="own-name" dir=${name ? "auto" : nothing} autocomplete="off"
      enterkeyhint="done" value=${name} placeholder=${t("room.ownName")} aria-label=${t("room.ownName")}
      aria-invalid=${String(isNameTooLong)} aria-describedby="name-problem"
      @input=${rename} @change=${rename} @keydown=${closeKeyboard} />
    <p class="error" id="name-problem" aria-live="polite">${isNameTooLong ? t("setup.name_too_long", { most: maxNameLength }) : nothing}</p>
  </div>`;
}

/** A table takes Space and Enter to hurry itself along. @param {KeyboardEvent} key */
export function keepFromTheTable(key) {
  if (key.target instanceof HTMLInputElement) key.stopPropagation();
}

/** @param {"leave" | "close" | "closeLobby"} wording */
export function leaveButton(wording) {
  const title = t(wording === "leave" ? "room.leave" : "room.close");
  const leave = async () => {
    if (!(await confirmDialog(title, t(`room.${wording}.question`), title))) return;
    addEventListener("belot:screen", () => leaveRoom(), { once: true });
    home();
  };
  return button("leave-room", icon("log-out"), title, leave, "quiet");
}
