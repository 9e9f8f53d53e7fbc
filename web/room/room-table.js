// The same table as ever, with a notice that says who is away.
import { closeMatch } from "../match/archiving.js";
import { coached } from "../progress/reports.js";
import { isolated, t } from "../shell/i18n.js";
import { icon } from "../shell/icon.js";
import { dismissNotice, showNotice } from "../shell/notices.js";
import { go } from "../shell/router.js";
import { mountTable } from "../table/table.js";
import { playerName } from "../ui/players.js";

/** @import {InRoom} from "./current.js" */

const NOTICE = "room-away";

export class RoomTable {
  #root = document.createElement("div");
  /** Only news brings back a notice that the player has closed. */
  #told = "";

  /** @param {HTMLElement} parent @param {InRoom} room @param {() => void} openPlayers */
  constructor(parent, room, openPlayers) {
    this.room = room;
    this.openPlayers = openPlayers;
    parent.append(this.#root);
    const game = coached({
      menuItem: {
        action: "room-players",
        picture: icon("users"),
        label: t("room.players"),
        open: openPlayers,
      },
      finish: (_, record) => this.#finish(record),
    });
    this.unmount = mountTable(this.#root, room.guest.feed.link, game);
  }

  draw() {
    const { guest } = this.room;
    const presence = guest.lobby?.presence ?? [];
    const away = [...presence.keys()].filter((seat) => presence[seat] === "away");
    this.#root.dataset.away = away.join(" ");
    const [text, seats] = this.#news(away);
    const seating = guest.lobby?.seating;
    const names = seats.map((seat) => seating && isolated(playerName(seating, seat)));
    const told = [text, ...names].join();
    if (told === this.#told) return;
    this.#told = told;
    const details = { name: "room-players", label: "room.details", run: this.openPlayers };
    if (text) showNotice(NOTICE, text, details, { names: names.join(t("common.comma")) });
    else dismissNotice(NOTICE);
  }

  close() {
    dismissNotice(NOTICE);
    this.unmount();
    this.#root.remove();
  }

  /** A string's key, and the seats that it names.
   * @param {number[]} away @returns {[string, number[]]} */
  #news(away) {
    const { lobby, link, problem } = this.room.guest;
    if (!lobby?.isPlaying || link.state === "closed") return ["", []];
    if (link.state === "away") return ["room.reconnecting", []];
    if (problem) return ["room.unreadable", []];
    if (away.length) return ["room.line.away", away];
    const standIns = [...lobby.presence.keys()].filter(
      (seat) => lobby.presence[seat] === "stand_in",
    );
    return [standIns.length ? "room.line.standIn" : "", standIns];
  }

  /** @param {string} record */
  #finish(record) {
    const { guest, host, screen } = this.room;
    guest.feed.finish();
    go("result", { record, room: screen }, { replace: true });
    if (host) closeMatch(record);
  }
}
