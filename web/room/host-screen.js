// The host: pairing with guests and arranging the match, then the table and those who are away.
import { ask } from "../engine/ask.js";
import { summaryOf } from "../engine/summaries.js";
import { targetField } from "../match/setup-form.js";
import { confirmAbandoning } from "../match/start-match.js";
import { hostPairing } from "../pairing/pairing.js";
import { isolated, t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { go, home, setParams } from "../shell/router.js";
import { button } from "../ui/button.js";
import { confirmDialog } from "../ui/dialog.js";
import { choiceField } from "../ui/fields.js";
import { houseRulesButton } from "../ui/house-rules.js";
import { loadPage } from "../ui/loading.js";
import { playerName, seatClass } from "../ui/players.js";
import { portrait } from "../ui/portrait.js";
import { html, nothing } from "../vendor/lit-html.js";
import { currentRoom, enterRoom, roomChanged } from "./current.js";
import { openHost } from "./host.js";
import { leaveButton, ownNameView, seatsView } from "./lobby.js";
import { ROOM_STRINGS, ROOM_STYLES, RoomScreen, returnsToOtherRoom } from "./room-screen.js";

/** @import {Lobby, SetupOptions} from "../engine/protocol.js" */
/** @import {Host} from "./host.js" */

export const strings = ROOM_STRINGS;
export const styles = ROOM_STYLES;

/** @param {HTMLElement} root @param {{rematch?: boolean}} params */
export function open(root, { rematch }) {
  if (returnsToOtherRoom("host-room")) return;
  setParams({});
  return loadPage(root, t("room.host"), async ({ signal }) => {
    const { data: options } = await ask({ type: "options" });
    const known = currentRoom()?.host;
    const host = known ?? (await openHost(roomChanged));
    if (signal.aborted) return known ?? host.close();
    if (!known) enterRoom({ screen: "host-room", guest: host.guest, host });
    if (rematch) await start(host);
    if (!host.hosting.isPlaying && !host.guest.feed.frame) await host.arrange({});
    if (!signal.aborted) new HostScreen(root, host, options, signal).awaitGuests(!known);
  });
}

/** @param {Host} host */
async function start(host) {
  if (!host.hosting.canStart) return;
  await ask({ type: "examine_save" });
  const saved = summaryOf("match");
  if (!saved || saved.finished || (await confirmAbandoning())) await host.start(saved?.id);
}

class HostScreen {
  /** The seat that waits for another to change places with. @type {number | null} */
  #picked = null;
  #awaitedGuests = false;
  #isResuming = false;
  #isLeaving = false;

  /** @param {HTMLElement} root @param {Host} host @param {SetupOptions} options
   * @param {AbortSignal} signal */
  constructor(root, host, options, signal) {
    this.host = host;
    this.options = options;
    this.screen = new RoomScreen(root, {
      title: t("room.host"),
      makePairing: () =>
        hostPairing({ onLink: (link) => host.add(link), onOnePhone: this.#sharePhone }),
      page: (screen) => this.#withLobby((lobby) => this.#lobbyView(screen, lobby)),
      players: (screen) => this.#withLobby((lobby) => this.#playersView(screen, lobby)),
      onDrawn: (screen) => this.#follow(screen),
    });
    signal.addEventListener("abort", () => this.screen.close());
  }

  /** A match that has been opened again starts with its pairing. @param {boolean} isNew */
  awaitGuests(isNew) {
    this.#isResuming = isNew && this.host.hosting.isPlaying;
    this.screen.draw();
  }

  /** @param {RoomScreen} screen */
  #follow(screen) {
    const { hosting, guest, isClosed } = this.host;
    if (isClosed && !this.#isLeaving) return home();
    if (this.#isResuming && guest.feed.frame) {
      this.#isResuming = false;
      screen.openPlayers();
    }
    if (this.#awaitedGuests && !hosting.awaitsGuests) screen.closePlayers();
    this.#awaitedGuests = hosting.awaitsGuests;
  }

  /** @param {(lobby: Lobby) => unknown} view */
  #withLobby(view) {
    const { guest, isClosed } = this.host;
    return guest.lobby && !isClosed ? view(guest.lobby) : nothing;
  }

  /** @param {RoomScreen} screen @param {Lobby} lobby */
  #lobbyView(screen, lobby) {
    const { host, options } = this;
    const { awaitsGuests, canStart, level, isPlaying } = host.hosting;
    if (isPlaying) return nothing;
    const { seating } = lobby;
    const people = [...seating.players.keys()].filter((seat) => !seating.players[seat].bot);
    return html`<div class="room" data-lobby>
      ${awaitsGuests ? screen.pairing() : html`<p class="room-status" role="status">${icon("wifi")}${t("room.full")}</p>`}
      ${ownNameView(host.guest, lobby, options)}
      ${seatsView(lobby, { picked: this.#picked, onPick: (seat) => this.#pick(seat) })}
      <p class="muted">${t(this.#picked === null ? "room.swap" : "room.swap.second")}</p>
      ${this.#seatChanges(lobby)}
      ${
        people.length < seating.players.length
          ? choiceField({
              name: "level",
              legend: t("room.level"),
              choices: options.levels.map((each) => [each, t(`setup.kind.${each}`)]),
              value: level,
              onChange: (level) => host.arrange({ level }),
            })
          : nothing
      }
      ${targetField(options, lobby.setup.target, (target) => host.arrange({ target }))}
      ${this.#rulesButton(lobby)} ${host.hasGuests ? leaveButton("closeLobby") : nothing}
      <div class="page-foot joins-title room-start">
        <span role="img" aria-label=${t("room.people", { count: people.length })}>
          ${people.map((seat) => html`<span class=${seatClass(seating, seat)}>${portrait(seating.players[seat].portrait)}</span>`)}
        </span>
        <button type="button" class="button primary" data-action="start" ?disabled=${!canStart}
          @click=${() => start(host)}>${t(canStart ? "setup.start" : "room.needsGuest")}</button>
      </div>
    </div>`;
  }

  /** @param {RoomScreen} screen @param {Lobby} lobby */
  #playersView(screen, lobby) {
    const { awaitsGuests, isPlaying } = this.host.hosting;
    return html`<div class="room">
      ${awaitsGuests ? html`<p>${t("room.awayHelp")}</p>${this.#seatChanges(lobby)}${screen.pairing()}` : nothing}
      ${seatsView(lobby)}
      ${isPlaying ? button("share-phone", icon("smartphone"), t("room.onePhone"), this.#sharePhone) : nothing}
      ${isPlaying ? button("new-room-match", icon("sliders-horizontal"), t("common.newMatch"), this.#abandon) : nothing}
      ${leaveButton(isPlaying ? "close" : "closeLobby")}
    </div>`;
  }

  /** @param {Lobby} lobby */
  #seatChanges({ seating }) {
    const { changes, newcomer } = this.host.hosting;
    return changes.map((offered, seat) =>
      offered.map((change) => {
        const name = isolated(playerName(seating, seat));
        const label = t(`room.change.${change}`, {
          name,
          newcomer: newcomer ? isolated(newcomer) : t("room.newcomer"),
        });
        return html`<button type="button" class="button" data-seat-change="${change} ${seat}"
          @click=${() => this.host.changeSeat(seat, change)}>${label}</button>`;
      }),
    );
  }

  /** Its dialog stays open while the lobby changes. @param {Lobby} lobby */
  #rulesButton(lobby) {
    const { host, options } = this;
    const form = { options, setup: lobby.setup, verdict: { preset: lobby.preset } };
    return houseRulesButton(form, async (rules) => {
      form.setup = { ...form.setup, rules };
      await host.arrange({ rules });
      await host.guest.inTurn(() => {});
      form.verdict.preset = (host.guest.lobby ?? lobby).preset;
    });
  }

  /** @param {number} seat */
  #pick(seat) {
    const first = this.#picked;
    this.#picked = first === null ? seat : null;
    if (first !== null) this.host.arrange({ swap: [first, seat] });
    this.screen.draw();
  }

  #abandon = async () => {
    if (await confirmAbandoning()) await this.host.arrange({ isAbandoned: true });
  };

  #sharePhone = async () => {
    const { isPlaying } = this.host.hosting;
    const title = t("room.onePhone");
    const mustAsk = isPlaying || this.host.hasGuests;
    const question = t(isPlaying ? "room.onePhone.question" : "room.closeLobby.question");
    if (mustAsk && !(await confirmDialog(title, question, t("common.continue")))) return;
    this.#isLeaving = true;
    // Its step back must arrive first, or it would undo the way to the next screen.
    await this.screen.closePlayers();
    await this.host.sharePhone();
    go(isPlaying ? "table" : "one-phone", {}, { replace: true });
  };
}
