// The same table as ever, with what it says of the people at the other phones.
import { closeMatch } from "../match/archiving.js";
import { coached } from "../progress/reports.js";
import { isolated, t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { dismissNotice, showNotice } from "../shell/notices.js";
import { go, prepare } from "../shell/router.js";
import { mountTable } from "../table/table.js";
import { html, nothing } from "../vendor/lit-html.js";
import { namesAt, othersWho } from "./company.js";
import { roomChanged } from "./current.js";
import { rememberGroup } from "./group.js";
import { ownNameView } from "./lobby.js";

/** @import {Frame, SetupOptions} from "../engine/protocol.js" */
/** @import {InRoom} from "./current.js" */

const NOTICE = "room-away";
/** Only the first that applies to anybody gets the notice. */
const ABSENCES = /** @type {const} */ (["left", "away", "stand_in", "next_deal"]);

export class RoomTable {
  #root = document.createElement("div");
  /** Only news brings back a notice that the player has closed. */
  #told = "";
  /** What the table last drew of the room. */
  #drawn = "";

  /** @param {HTMLElement} parent @param {InRoom} room @param {SetupOptions} options
   * @param {() => void} openPlayers */
  constructor(parent, room, options, openPlayers) {
    this.room = room;
    this.options = options;
    this.openPlayers = openPlayers;
    parent.append(this.#root);
    const game = coached({
      menuItem: {
        action: "room-players",
        picture: icon("users"),
        label: t("room.players"),
        open: openPlayers,
      },
      prompt: (frame) => this.#readersPrompt(frame),
      withoutHand: () =>
        html`<div class="room-watching">${this.#watchesSheet() ? nothing : this.#watchingView()}</div>`,
      finish: (_, record) => this.#finish(record),
    });
    this.unmount = mountTable(this.#root, room.guest.feed.link, {
      ...game,
      sheetNote: (record) =>
        this.#watchesSheet()
          ? this.#watchingView()
          : (this.#nextDealNote() ?? game.sheetNote?.(record)),
    });
  }

  draw() {
    const { lobby, own, feed } = this.room.guest;
    this.#root.dataset.away = lobby ? othersWho(lobby, "away", "left").join(" ") : "";
    this.#root.classList.toggle("room-onlooker", this.#watchesSheet());
    this.#showNews();
    if (lobby) rememberGroup(lobby);
    const turn = feed.frame?.sheet && lobby?.toAct;
    const drawn = JSON.stringify([{ ...lobby, toAct: turn }, own]);
    if (drawn !== this.#drawn) feed.redraw();
    this.#drawn = drawn;
  }

  close() {
    dismissNotice(NOTICE);
    this.unmount();
    this.#root.remove();
  }

  #showNews() {
    const news = this.#news();
    const told = JSON.stringify(news);
    if (told === this.#told) return;
    this.#told = told;
    if (!news) return dismissNotice(NOTICE);
    const details = { name: "room-details", label: "room.details", run: this.openPlayers };
    // A guest can mend only their own link. The other seats are the host's to see to.
    const { host, guest } = this.room;
    const mayAct = !guest.isClosed && (host || guest.link.state === "away" || guest.problem);
    showNotice(NOTICE, news.text, mayAct ? details : undefined, news.values);
  }

  /** A string's key, and its values.
   * @returns {{text: string, values?: Record<string, unknown>} | null} */
  #news() {
    const { lobby, link, problem, isClosed } = this.room.guest;
    if (lobby?.farewell) return { text: `room.farewell.${lobby.farewell}` };
    if (!lobby?.isPlaying || isClosed) return null;
    if (link.state === "away") return { text: link.isLost ? "room.cutOff" : "room.reconnecting" };
    if (problem) return { text: "room.unreadable" };
    const { host } = this.room;
    if (host?.maySeatNewcomer) {
      const name = isolated(host.hosting.newcomer || t("room.newcomer"));
      return { text: "room.line.newcomer", values: { name } };
    }
    const kind = ABSENCES.find((each) => othersWho(lobby, each).length);
    if (!kind) return null;
    return { text: `room.line.${kind}`, values: namesAt(lobby, othersWho(lobby, kind)) };
  }

  #readers() {
    const { lobby } = this.room.guest;
    const seats = lobby ? othersWho(lobby, "reading") : [];
    return lobby && seats.length ? t("room.reading", namesAt(lobby, seats)) : "";
  }

  /** What a card must do matters more to the one who plays it. @param {Frame} frame */
  #readersPrompt({ sheet, phase, table }) {
    const readers = this.#readers();
    if (!readers || sheet || this.room.guest.feed.frame?.sheet) return null;
    if (phase !== "person") return readers;
    return table.trump ? null : `${t("room.turn.own")} ${readers}`;
  }

  /** For somebody who is still at the score sheet when the next deal has begun. */
  #nextDealNote() {
    const { lobby, feed } = this.room.guest;
    if (!lobby || lobby.toAct === null || !feed.isReading) return null;
    const isOwn = lobby.toAct === lobby.seat;
    const turn = isOwn ? t("room.turn.own") : t("room.turn", namesAt(lobby, [lobby.toAct]));
    return html`<p class="room-next ${isOwn ? "is-own" : ""}" role="status">
      ${t("room.dealt")} ${turn} ${this.#readers()}
    </p>`;
  }

  /** Between two deals, for somebody who has no seat and so cannot start the next. */
  #watchesSheet() {
    const { lobby, feed } = this.room.guest;
    return lobby?.seat === null && feed.frame?.sheet?.final === false;
  }

  /** A seat takes the name that its person has when they sit down, so it is asked for here. */
  #watchingView() {
    const { guest } = this.room;
    const { lobby } = guest;
    if (!lobby || lobby.place === "seated") return nothing;
    const isNew = lobby.place === "waiting";
    const why = html`<p role="status">${t(`room.place.${lobby.place}`)}</p>`;
    return html`<div class="room-why" data-place=${lobby.place}>
      ${isNew && guest.own.isNameTooLong ? nothing : why}
      ${isNew ? ownNameView(guest, lobby, this.options) : nothing}
    </div>`;
  }

  /** @param {string | null} record null for somebody who only watched */
  async #finish(record) {
    if (record && !(await prepare("result"))) return;
    const { guest, host, screen } = this.room;
    guest.feed.finish();
    if (!record) return roomChanged();
    go("result", { record, room: screen }, { replace: true });
    if (host) closeMatch(record);
  }
}
