// What the host's and a guest's screens share: a page until there is a match, and then the table.
import { PAIRING_STRINGS, PAIRING_STYLES } from "../pairing/pairing.js";
import { REPORT_STRINGS, REPORT_STYLES } from "../progress/reports.js";
import { t } from "../shell/i18n.js";
import { toast } from "../shell/live.js";
import { go, hasDialog } from "../shell/router.js";
import { TABLE_STRINGS, TABLE_STYLES } from "../table/table.js";
import { openDialog } from "../ui/dialog.js";
import { page } from "../ui/page.js";
import { html, nothing, render } from "../vendor/lit-html.js";
import { currentRoom, ROOM_CHANGED } from "./current.js";
import { keepFromTheTable } from "./lobby.js";
import { RoomTable } from "./room-table.js";

/** @import {SetupOptions} from "../engine/protocol.js" */
/** @import {Pairing} from "../pairing/pairing.js" */
/** @import {InRoom} from "./current.js" */
/**
 * @typedef {object} Role
 * @property {string} title
 * @property {SetupOptions} options
 * @property {() => Pairing} makePairing
 * @property {() => unknown} page
 * @property {(room: InRoom) => unknown} players the dialog over the table
 * @property {() => void} onDrawn
 */

// Time for what was chosen in a dialog to lead to another screen.
const AFTER_A_DIALOG_MS = 500;

export const ROOM_STRINGS = [
  ...TABLE_STRINGS,
  ...PAIRING_STRINGS,
  ...REPORT_STRINGS,
  "setup",
  "room",
];
export const ROOM_STYLES = [
  ...TABLE_STYLES,
  ...PAIRING_STYLES,
  ...REPORT_STYLES,
  "match/setup",
  "room/room",
];

/** A phone is in one room at a time. True if it is being taken back to it. @param {string} screen */
export function returnsToOtherRoom(screen) {
  const room = currentRoom();
  if (!room || room.screen === screen) return false;
  go(room.screen, {}, { replace: true }).then(() => toast(t("room.alreadyIn")));
  return true;
}

export class RoomScreen {
  /** @type {RoomTable | null} */
  #table = null;
  /** @type {import("../ui/dialog.js").DialogControls | null} */
  #dialog = null;
  /** @type {Promise<unknown> | undefined} */
  #dialogClosed;
  /** @type {Pairing | null} */
  #pairing = null;
  #showsPairing = false;
  #page = document.createElement("div");
  #visit = new AbortController();

  /** @param {HTMLElement} root @param {Role} role */
  constructor(root, role) {
    this.root = root;
    this.role = role;
    render(this.#page, root);
    addEventListener(ROOM_CHANGED, this.draw, { signal: this.#visit.signal });
    // A dialog has closed, which may have kept the pairing waiting.
    addEventListener("popstate", () => setTimeout(this.draw, AFTER_A_DIALOG_MS), {
      signal: this.#visit.signal,
    });
  }

  /** The camera is on only while a view shows this. */
  pairing() {
    this.#showsPairing = true;
    this.#pairing ??= this.role.makePairing();
    return this.#pairing.element;
  }

  /** Where a scan's own problems are shown. @param {string} problem */
  showPairingProblem(problem) {
    this.#pairing?.showProblem(problem);
  }

  draw = () => {
    if (this.#visit.signal.aborted) return;
    const room = currentRoom();
    const frame = room?.guest.feed.frame;
    const isAtTable = frame && (!room.guest.isClosed || frame.sheet?.final);
    if (this.#table && (!isAtTable || this.#table.room !== room)) this.#leaveTable();
    if (isAtTable)
      this.#table ??= new RoomTable(this.root, room, this.role.options, this.openPlayers);
    this.#table?.draw();
    this.#showsPairing = false;
    render(isAtTable ? nothing : page(this.role.title, this.role.page()), this.#page);
    this.#dialog?.redraw();
    if (!this.#showsPairing) this.#stopPairing();
    this.role.onDrawn();
  };

  openPlayers = async () => {
    const room = this.#table?.room;
    if (!room || this.#dialog) return;
    this.#dialogClosed = openDialog(t("room.players"), (dialog) => {
      this.#dialog = dialog;
      const body = this.#table?.room === room ? this.role.players(room) : nothing;
      return html`<div @keydown=${keepFromTheTable}>${body}</div>`;
    });
    await this.#dialogClosed;
    this.#dialog = null;
    this.draw();
  };

  /** Opens the players unasked, though never over another dialog. True if they are open. */
  offerPlayers() {
    if (!hasDialog() && !document.hidden) this.openPlayers();
    return this.#dialog !== null;
  }

  /** Not from under a question, which would be closed in its place. */
  closePlayers() {
    if (document.querySelectorAll("dialog[open]").length === 1) this.#dialog?.close();
    return this.#dialogClosed;
  }

  close() {
    this.#visit.abort();
    this.#table?.close();
    this.#stopPairing();
  }

  #leaveTable() {
    this.#table?.close();
    this.#table = null;
    this.closePlayers();
  }

  #stopPairing() {
    this.#pairing?.stop();
    this.#pairing = null;
  }
}
