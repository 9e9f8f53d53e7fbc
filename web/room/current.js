// The room that this phone is in. It outlives its screen, so that Back or a look at the rules
// costs no new pairing.
import { holdUpdates } from "../offline/updates.js";
import { dismissNotice, showNotice } from "../shell/notices.js";
import { currentScreen, go } from "../shell/router.js";
import { stayAwake } from "../shell/wake-lock.js";

/** @import {Guest} from "./guest.js" */
/** @import {Host} from "./host.js" */
/** @typedef {{screen: "host-room" | "join-room", guest: Guest, host?: Host}} InRoom */

export const ROOM_CHANGED = "belot:room";
const NOTICE = "room";
// Where a table leads. On any other screen the player counts as away.
const BESIDE_THE_TABLE = ["settings", "guide", "review", "share", "result"];

/** @type {InRoom | null} */
let room = null;
/** @type {(() => void)[]} */
let holds = [];
let wasAtTheTable = true;
let hadMatch = false;
let notice = "";

addEventListener("belot:screen", roomChanged);
document.addEventListener("visibilitychange", roomChanged);

export function currentRoom() {
  return room;
}

/** @param {InRoom} entered */
export function enterRoom(entered) {
  leaveRoom();
  room = entered;
  holds = [stayAwake(), holdUpdates()];
  wasAtTheTable = true;
  roomChanged();
}

export function leaveRoom() {
  (room?.host ?? room?.guest)?.close();
  room = null;
  for (const release of holds.splice(0)) release();
  say("");
}

export function roomChanged() {
  if (room) follow(room);
  dispatchEvent(new Event(ROOM_CHANGED));
}

/** @param {InRoom} room */
function follow({ screen, guest, host }) {
  const { frame } = guest.feed;
  const isOnShow = currentScreen() === screen;
  const isNear = isOnShow || isBesideTheTable();
  const isDeserted = host ? !host.hasGuests : guest.link.state === "closed";
  if (host?.isClosed || (isDeserted && !isNear)) return leaveRoom();

  const isAtTheTable = isNear && !document.hidden;
  if (isAtTheTable !== wasAtTheTable) guest.wish({ isAtTheTable });
  wasAtTheTable = isAtTheTable;

  const goBack = () => go(screen, {}, { replace: isBesideTheTable() });
  const hasBegun = frame && !hadMatch;
  hadMatch = frame !== null;
  if (hasBegun && currentScreen() === "result") goBack();
  else if (isOnShow || guest.link.state === "closed") say("");
  else if (frame?.phase === "person") say("room.notice.turn", goBack);
  else say(isNear ? "" : "room.notice", goBack);
}

function isBesideTheTable() {
  return BESIDE_THE_TABLE.includes(currentScreen());
}

/** Only news brings back a notice that the player has closed. @param {string} text */
function say(text, run = () => {}) {
  if (text === notice) return;
  notice = text;
  if (text) showNotice(NOTICE, text, { name: "to-room", label: "room.notice.return", run });
  else dismissNotice(NOTICE);
}
