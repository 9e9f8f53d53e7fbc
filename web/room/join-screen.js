// A guest: pairing with the host, waiting for the match, the table, and the evening's end.
import { ask } from "../engine/ask.js";
import { guestPairing } from "../pairing/pairing.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { go, home, setParams } from "../shell/router.js";
import { button } from "../ui/button.js";
import { loadPage } from "../ui/loading.js";
import { html, nothing } from "../vendor/lit-html.js";
import { currentRoom, enterRoom, leaveRoom, roomChanged } from "./current.js";
import { Guest } from "./guest.js";
import { leaveButton, ownNameView, renameView, seatsView } from "./lobby.js";
import { ROOM_STRINGS, ROOM_STYLES, RoomScreen, returnsToOtherRoom } from "./room-screen.js";

/** @import {Lobby, SetupOptions} from "../engine/protocol.js" */

export const strings = ROOM_STRINGS;
export const styles = ROOM_STYLES;

/** `hasSeat` is kept for a reload, which takes the link with it.
 * @param {HTMLElement} root @param {{rematch?: boolean, hasSeat?: boolean}} params */
export function open(root, { rematch, hasSeat = false }) {
  if (returnsToOtherRoom("join-room")) return;
  setParams({ hasSeat });
  if (rematch) currentRoom()?.guest.say({ wantsAnother: true });
  return loadPage(root, t("room.join"), async ({ signal }) => {
    const { data: options } = await ask({ type: "options" });
    if (!signal.aborted) new JoinScreen(root, options, hasSeat, signal).screen.draw();
  });
}

class JoinScreen {
  #hasSeat;
  #wasCutOff = false;
  #wasWaiting = false;

  /** @param {HTMLElement} root @param {SetupOptions} options @param {boolean} hasSeat
   * @param {AbortSignal} signal */
  constructor(root, options, hasSeat, signal) {
    this.options = options;
    this.#hasSeat = hasSeat;
    this.screen = new RoomScreen(root, {
      title: t("room.join"),
      options,
      makePairing,
      page: () => this.#pageView(),
      players: ({ guest }) =>
        guest.isCutOff ? this.#pairingView(guest) : playersView(guest, options),
      onDrawn: () => this.#follow(),
    });
    signal.addEventListener("abort", () => this.screen.close());
  }

  #follow() {
    const guest = currentRoom()?.guest;
    if (!guest) return;
    const { lobby, link } = guest;
    const hasSeat = lobby ? lobby.seat !== null && !lobby.farewell : this.#hasSeat;
    if (hasSeat !== this.#hasSeat) setParams({ hasSeat });
    this.#hasSeat = hasSeat;
    const isCutOff = link.isLost && lobby?.isPlaying === true;
    if (isCutOff && !this.#wasCutOff) this.#wasCutOff = this.screen.offerPlayers();
    if (!isCutOff && this.#wasCutOff) this.screen.closePlayers();
    this.#wasCutOff &&= isCutOff;
    // The field for a name goes when a seat is given, and a host may be quick.
    const needsName = this.#wasWaiting && hasSeat && lobby?.isPlaying && !guest.own.name.trim();
    this.#wasWaiting = lobby?.place === "waiting";
    if (needsName) this.screen.offerPlayers();
  }

  #pageView() {
    const guest = currentRoom()?.guest;
    if (guest?.lobby?.farewell) {
      const { farewell, isPlaying, seat } = guest.lobby;
      const isKept = farewell === "closed" && isPlaying && seat !== null;
      return endView(t(`room.farewell.${farewell}`), isKept ? t("room.farewell.kept") : "");
    }
    if (guest?.problem === "room_release") return endView("", t("error.room_release"));
    if (!guest || guest.isCutOff) return this.#pairingView(guest);
    const { lobby } = guest;
    return html`<div class="room" data-lobby>
      ${trouble(guest) ?? html`<p class="room-status" role="status">${icon("wifi")}${waitingText(guest)}</p>`}
      ${lobby ? [ownNameView(guest, lobby, this.options), seatsView(lobby), termsView(lobby)] : nothing}
      ${leaveButton("leave")}
    </div>`;
  }

  /** @param {Guest | undefined} cutOff */
  #pairingView(cutOff) {
    const news = [cutOff && t("room.cutOff"), this.#hasSeat && t("room.seatKept")].filter(Boolean);
    return html`<div class="room">
      ${news.length ? html`<p class="room-news" role="alert">${news.join(" ")}</p>` : nothing}
      ${this.screen.pairing()} ${cutOff && !cutOff.isClosed ? leaveButton("leave") : nothing}
    </div>`;
  }
}

function makePairing() {
  return guestPairing({
    onLink: (link) => enterRoom({ screen: "join-room", guest: new Guest(link, roomChanged) }),
    onOnePhone: () => go("one-phone", {}, { replace: true }),
  });
}

/** The camera stays off until it is asked for. @param {string} title @param {string} note */
function endView(title, note) {
  const joinAgain = () => leaveRoom().then(roomChanged);
  return html`<div class="blank room-pause" data-room-ended>
    ${icon("users")}
    <div class="room" role="alert">
      ${title ? html`<h2>${title}</h2>` : nothing}${note ? html`<p>${note}</p>` : nothing}
    </div>
    ${button("home", icon("house"), t("common.home"), home, "primary")}
    ${button("rejoin", icon("qr-code"), t("room.join"), joinAgain)}
  </div>`;
}

/** @param {Guest} guest @param {SetupOptions} options */
function playersView(guest, options) {
  const { lobby } = guest;
  return html`<div class="room">
    ${trouble(guest)}${renameView(guest, options)}
    ${lobby ? [seatsView(lobby), termsView(lobby)] : nothing}${leaveButton("leave")}
  </div>`;
}

/** @param {Guest} guest */
function waitingText({ lobby, isMatchGivenUp }) {
  if (!lobby) return t("room.wait.answer");
  if (lobby.seat === null) return t("room.wait.seat");
  if (isMatchGivenUp) return t("room.wait.givenUp");
  return t(lobby.wantAnother.includes(lobby.seat) ? "room.wait.another" : "room.wait.start");
}

/** @param {Guest} guest */
function trouble({ link, problem }) {
  const text = problem ? `error.${problem}` : link.state === "away" && "room.reconnecting";
  return text ? html`<p class="room-news" role="alert">${t(text)}</p>` : null;
}

/** @param {Lobby} lobby */
function termsView({ setup: { target, rules } }) {
  const names = rules.map((rule) => t(`rules.${rule}`)).join(t("common.comma"));
  return html`<p class="muted">
    <b>${t("table.matchTo", { target })}</b><br />
    ${t("rules.title")}${t("common.colon")} ${names || t("rules.preset.standard")}
  </p>`;
}
