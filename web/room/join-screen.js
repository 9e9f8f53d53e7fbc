// A guest: pairing with the host, waiting for the match, and then the table.
import { ask } from "../engine/ask.js";
import { guestPairing } from "../pairing/pairing.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { go } from "../shell/router.js";
import { button } from "../ui/button.js";
import { loadPage } from "../ui/loading.js";
import { html, nothing } from "../vendor/lit-html.js";
import { currentRoom, enterRoom, leaveRoom, roomChanged } from "./current.js";
import { Guest } from "./guest.js";
import { leaveButton, ownNameView, seatsView } from "./lobby.js";
import { ROOM_STRINGS, ROOM_STYLES, RoomScreen, returnsToOtherRoom } from "./room-screen.js";

/** @import {Lobby, SetupOptions} from "../engine/protocol.js" */

export const strings = ROOM_STRINGS;
export const styles = ROOM_STYLES;

/** @param {HTMLElement} root */
export function open(root) {
  if (returnsToOtherRoom("join-room")) return;
  const title = t("room.join");
  return loadPage(root, title, async ({ signal }) => {
    const { data: options } = await ask({ type: "options" });
    if (signal.aborted) return;
    const screen = new RoomScreen(root, {
      title,
      makePairing,
      page: (screen) => pageView(screen, options),
      players: (_, { guest }) => playersView(guest),
    });
    signal.addEventListener("abort", () => screen.close());
  });
}

function makePairing() {
  return guestPairing({
    onLink: (link) => enterRoom({ screen: "join-room", guest: new Guest(link, roomChanged) }),
    onOnePhone: () => go("one-phone", {}, { replace: true }),
  });
}

/** @param {RoomScreen} screen @param {SetupOptions} options */
function pageView(screen, options) {
  const guest = currentRoom()?.guest;
  if (!guest || guest.link.state === "closed") {
    const why = guest && t(guest.problem ? `error.${guest.problem}` : "room.closed");
    return html`<div class="room">
      ${why ? html`<p class="panel" role="alert">${why}</p>` : nothing}${screen.pairing()}
    </div>`;
  }
  const { lobby } = guest;
  return html`<div class="room" data-lobby>
    ${trouble(guest) ?? html`<p class="room-status" role="status">${icon("wifi")}${waitingText(lobby)}</p>`}
    ${lobby ? [ownNameView(guest, lobby, options), seatsView(lobby), termsView(lobby)] : nothing}
    ${leaveButton("leave")}
  </div>`;
}

/** @param {Guest} guest */
function playersView(guest) {
  const { lobby } = guest;
  return html`<div class="room">
    ${trouble(guest)}${lobby ? [seatsView(lobby), termsView(lobby)] : nothing}${leaveButton("leave")}
  </div>`;
}

/** @param {Lobby | null} lobby */
function waitingText(lobby) {
  if (!lobby) return t("room.wait.answer");
  if (lobby.seat !== null) return t("room.wait.start");
  const isFull = !lobby.isPlaying && lobby.seating.players.every(({ bot }) => !bot);
  return t(isFull ? "room.wait.full" : "room.wait.playing");
}

/** @param {Guest} guest */
function trouble({ link, problem }) {
  if (problem) return html`<p class="panel" role="alert">${t(`error.${problem}`)}</p>`;
  if (link.state !== "away") return null;
  const pairAgain = () => {
    leaveRoom();
    roomChanged();
  };
  return html`<div class="panel room">
    <p role="alert">${t("room.reconnecting.help")}</p>
    ${button("rejoin", icon("qr-code"), t("room.rejoin"), pairAgain)}
  </div>`;
}

/** @param {Lobby} lobby */
function termsView({ setup: { target, rules } }) {
  const names = rules.map((rule) => t(`rules.${rule}`)).join(t("common.comma"));
  return html`<p class="muted">
    <b>${t("table.matchTo", { target })}</b><br />
    ${t("rules.title")}: ${names || t("rules.preset.standard")}
  </p>`;
}
