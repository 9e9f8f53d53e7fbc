// The host: pairing with guests and arranging the match, then the table and those who are away.
import { ask } from "../engine/ask.js";
import { summaryOf } from "../engine/summaries.js";
import { targetField } from "../match/setup-form.js";
import { confirmAbandoning } from "../match/start-match.js";
import { hostPairing } from "../pairing/pairing.js";
import { isolated, t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { go, home, prepare, setParams } from "../shell/router.js";
import { button } from "../ui/button.js";
import { confirmDialog } from "../ui/dialog.js";
import { choiceField, switchField } from "../ui/fields.js";
import { houseRulesButton } from "../ui/house-rules.js";
import { loadPage } from "../ui/loading.js";
import { playerName } from "../ui/players.js";
import { html, nothing } from "../vendor/lit-html.js";
import { othersIn } from "./company.js";
import { currentRoom, enterRoom, roomChanged } from "./current.js";
import { openHost } from "./host.js";
import { leaveButton, ownNameView, renameView, seatsView } from "./lobby.js";
import { ROOM_STRINGS, ROOM_STYLES, RoomScreen, returnsToOtherRoom } from "./room-screen.js";

/** @import {Hosting, Lobby, SetupOptions} from "../engine/protocol.js" */
/** @import {Host} from "./host.js" */

export const strings = ROOM_STRINGS;
export const styles = ROOM_STYLES;

/** Unless it is told whether the table `resumes` an unfinished match, it asks.
 * @param {HTMLElement} root @param {{rematch?: boolean, resumes?: boolean}} params */
export function open(root, { rematch, resumes }) {
  if (returnsToOtherRoom("host-room")) return;
  setParams({ resumes });
  return loadPage(root, t("room.host"), async ({ signal, draw }) => {
    const { data: options } = await ask({ type: "options" });
    const known = currentRoom()?.host;
    if (!known && resumes === undefined && (await ask({ type: "has_room_match" })).data) {
      return draw(unfinishedView());
    }
    const host = known ?? (await openHost(roomChanged, resumes ?? false));
    if (signal.aborted) return known ?? host.end("closed");
    if (!known) enterRoom({ screen: "host-room", guest: host.guest, host });
    if (known && resumes) await host.resume();
    if (rematch) await start(host);
    if (!host.hosting.isPlaying && !host.guest.feed.frame) await host.arrange({});
    if (!signal.aborted) new HostScreen(root, host, options, signal).screen.draw();
  });
}

function unfinishedView() {
  /** @param {boolean} resumes */
  const answer = (resumes) => () => go("host-room", { resumes }, { replace: true });
  return html`<div class="blank room-pause">
    ${icon("users")}
    <h2>${t("room.unfinished")}</h2>
    <p>${t("room.unfinished.note")}</p>
    ${button("confirm", nothing, t("room.unfinished.resume"), answer(true), "primary")}
    ${button("new-table", nothing, t("room.unfinished.new"), answer(false))}
  </div>`;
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
  /** The seats that the host has been shown the code for, since they were cut off.
   * @type {readonly number[]} */
  #shownCodeFor = [];
  /** @type {Hosting | undefined} */
  #followed;
  #isLeaving = false;

  /** @param {HTMLElement} root @param {Host} host @param {SetupOptions} options
   * @param {AbortSignal} signal */
  constructor(root, host, options, signal) {
    this.host = host;
    this.options = options;
    this.screen = new RoomScreen(root, {
      title: t("room.host"),
      options,
      makePairing: () =>
        hostPairing({ onLink: (link) => host.add(link), onOnePhone: this.#sharePhone }),
      page: () => this.#withLobby((lobby) => this.#lobbyView(lobby)),
      players: () => this.#withLobby((lobby) => this.#playersView(lobby)),
      onDrawn: () => this.#follow(),
    });
    signal.addEventListener("abort", () => this.screen.close());
  }

  #follow() {
    const { host, screen } = this;
    const [before, hosting] = [this.#followed, host.hosting];
    if (host.isClosed) return this.#isLeaving || home();
    this.#followed = hosting;
    // A reload goes on from where the room is, and asks nothing.
    if (hosting.isPlaying !== before?.isPlaying) setParams({ resumes: hosting.isPlaying });
    if (hosting !== before && hosting.metAnotherRelease) {
      screen.showPairingProblem(t("error.room_release"));
    }
    if (before?.absent.length && !hosting.absent.length) screen.closePlayers();
    this.#offerTheCode();
  }

  /** A link that a locked iPhone has lost never heals, so nobody should have to look for the code. */
  #offerTheCode() {
    const { hosting, mayHeal } = this.host;
    const { cutOff, isPlaying } = hosting;
    this.#shownCodeFor = this.#shownCodeFor.filter((seat) => hosting.absent.includes(seat));
    const isDue =
      isPlaying && !mayHeal && cutOff.some((seat) => !this.#shownCodeFor.includes(seat));
    if (isDue && this.screen.offerPlayers()) this.#shownCodeFor = cutOff;
  }

  /** @param {(lobby: Lobby) => unknown} view */
  #withLobby(view) {
    const { guest, isClosed } = this.host;
    return guest.lobby && !isClosed ? view(guest.lobby) : nothing;
  }

  /** @param {Lobby} lobby */
  #lobbyView(lobby) {
    const { host, options } = this;
    const { awaitsGuests, canStart, level, isPlaying } = host.hosting;
    if (isPlaying) return nothing;
    const swapping = { picked: this.#picked, onPick: this.#pick };
    return html`<div class="room" data-lobby>
      <div class="room is-pairing">
        ${ownNameView(host.guest, lobby, options)}
        ${seatsView(lobby, { swapping, under: (seat) => this.#seatChanges(lobby, seat) })}
        ${awaitsGuests ? this.screen.pairing() : html`<p class="room-status" role="status">${icon("wifi")}${t("room.full")}</p>`}
      </div>
      <p class="muted">${t(this.#picked === null ? "room.swap" : "room.swap.second")}</p>
      ${
        lobby.seating.players.some(({ bot }) => bot)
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
        <button type="button" class="button primary" data-action="start" ?disabled=${!canStart}
          @click=${() => start(host)}>${t(canStart ? "setup.start" : "room.needsGuest")}</button>
      </div>
    </div>`;
  }

  /** @param {Lobby} lobby */
  #playersView(lobby) {
    const { hosting, maySeatNewcomer } = this.host;
    const { hasSeatToGive, isPlaying } = hosting;
    const name = this.#newcomer();
    return html`<div class="room">
      <div class="room is-pairing">
        ${maySeatNewcomer ? html`<p class="room-news" role="status">${t("room.line.newcomer", { name })}</p>` : nothing}
        ${seatsView(lobby, { under: (seat) => this.#seatChanges(lobby, seat) })}
        ${hasSeatToGive ? this.screen.pairing() : nothing}
      </div>
      ${renameView(this.host.guest, this.options)}
      ${isPlaying ? button("share-phone", icon("smartphone"), t("room.onePhone"), this.#sharePhone) : nothing}
      ${isPlaying ? button("new-room-match", icon("sliders-horizontal"), t("common.newMatch"), this.#abandon) : nothing}
      ${leaveButton(isPlaying ? "close" : "closeLobby")}
    </div>`;
  }

  #newcomer() {
    return isolated(this.host.hosting.newcomer || t("room.newcomer"));
  }

  /** @param {Lobby} lobby @param {number} seat */
  #seatChanges({ seating }, seat) {
    const values = { name: isolated(playerName(seating, seat)), newcomer: this.#newcomer() };
    return this.host.hosting.changes[seat].map((change) => {
      const isBots = seating.players[seat].bot !== null;
      const decide = async () => {
        await this.host.changeSeat(seat, change);
        const { hosting, maySeatNewcomer } = this.host;
        if (isBots && !maySeatNewcomer && !hosting.cutOff.length) this.screen.closePlayers();
      };
      return html`<button type="button" class="button room-change ${isBots ? "primary" : ""}"
        data-action=${isBots ? "take-seat" : nothing} data-seat-change="${change} ${seat}"
        title=${t(`room.change.${change}.whole`, values)} @click=${decide}>${t(`room.change.${change}`)}</button>`;
    });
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
  #pick = (seat) => {
    const first = this.#picked;
    this.#picked = first === null ? seat : null;
    if (first !== null) this.host.arrange({ swap: [first, seat] });
    this.screen.draw();
  };

  #abandon = async () => {
    if (await confirmAbandoning()) await this.host.arrange({ isAbandoned: true });
  };

  #sharePhone = async () => {
    const { hosting, hasGuests, guest } = this.host;
    const { isPlaying } = hosting;
    /** @type {Set<number>} */
    const toBots = new Set();
    const question =
      isPlaying && guest.lobby ? botsQuestion(guest.lobby, toBots) : t("room.closeLobby.question");
    const mustAsk = isPlaying || hasGuests;
    if (mustAsk && !(await confirmDialog(t("room.onePhone"), question, t("common.continue"))))
      return;
    const next = isPlaying ? "table" : "one-phone";
    if (!(await prepare(next))) return;
    this.#isLeaving = true;
    // Its step back must arrive first, or it would undo the way to the next screen.
    await this.screen.closePlayers();
    await this.host.sharePhone([...toBots]);
    go(next, {}, { replace: true });
  };
}

/** Everybody stays a person unless the host says otherwise.
 * @param {Lobby} lobby @param {Set<number>} toBots gets the answers */
function botsQuestion(lobby, toBots) {
  const switches = othersIn(lobby).map((seat) =>
    switchField({
      name: `to-bot-${seat}`,
      label: isolated(playerName(lobby.seating, seat)),
      value: false,
      onChange: () => toBots.delete(seat) || toBots.add(seat),
    }),
  );
  return html`<span class="room-to-bots">
    <span>${t("room.onePhone.question")}</span><b>${t("room.onePhone.bots")}</b>${switches}
  </span>`;
}
