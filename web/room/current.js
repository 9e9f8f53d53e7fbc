// The room that this phone is in. It outlives its screen, so that Back or a look at the rules
// costs no new pairing.
import { setFriendsTable } from "../match/friends-table.js";
import { holdUpdates } from "../offline/updates.js";
import { t } from "../shell/i18n.js";
import { dismissNotice, showNotice } from "../shell/notices.js";
import { currentScreen, go } from "../shell/router.js";
import { stayAwake } from "../shell/wake-lock.js";
import { namesAt, othersIn } from "./company.js";

/** @import {Closing} from "../engine/protocol.js" */
/** @import {Guest} from "./guest.js" */
/** @import {Host} from "./host.js" */
/** @typedef {{screen: "host-room" | "join-room", guest: Guest, host?: Host}} InRoom */

export const ROOM_CHANGED = "belot:room";
const NOTICE = "room";
// These outlast the room.
const FAREWELL_NOTICE = "room-farewell";
const LOST_NOTICE = "room-lost";
// Where a table leads. On any other screen the player counts as away.
const BESIDE_THE_TABLE = ["settings", "guide", "review", "share", "result"];

const wantAnother = Object.assign(document.createElement("p"), { className: "room-another" });
wantAnother.setAttribute("role", "status");

/** @type {InRoom | null} */
let room = null;
/** @type {(() => void)[]} */
let holds = [];
let wasAtTheTable = true;
let hadMatch = false;
let hasHeardFarewell = false;
let hasSeenItClosed = false;
let notice = "";

addEventListener("belot:screen", roomChanged);
addEventListener("belot:screen", () => {
  if (currentScreen() === "join-room") dismissNotice(LOST_NOTICE);
});
addEventListener("belot:deleted", () => dismissNotice(LOST_NOTICE));
document.addEventListener("visibilitychange", roomChanged);

export function currentRoom() {
  return room;
}

/** A guest who pairs again has not left, so the old link gets no goodbye. @param {InRoom} entered */
export function enterRoom(entered) {
  room?.guest.close();
  leaveRoom();
  dismissNotice(FAREWELL_NOTICE);
  dismissNotice(LOST_NOTICE);
  room = entered;
  holds = [stayAwake(), holdUpdates()];
  wasAtTheTable = true;
  hasHeardFarewell = false;
  hasSeenItClosed = false;
  setFriendsTable({ warning: () => leavingWarning(entered), leave: leaveRoom, wantAnother });
  roomChanged();
}

/** Settles once the other phones have been told. @param {Closing["why"]} why a host does so */
export async function leaveRoom(why = "closed") {
  const [left, held] = [room, holds.splice(0)];
  room = null;
  setFriendsTable(null);
  wantAnother.textContent = "";
  say("");
  await (left?.host ? left.host.end(why) : left?.guest.leave());
  for (const release of held) release();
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
  passOnFarewell(guest, isOnShow);
  const isDeserted = host ? !host.hasGuests : guest.isClosed;
  hasSeenItClosed ||= guest.isClosed && isOnShow;
  if (!host && isDeserted && !isNear && !hasSeenItClosed) offerTheWayBack(guest);
  if (host?.isClosed || (isDeserted && !isNear)) return leaveRoom();

  const isAtTheTable = isNear && !document.hidden;
  if (isAtTheTable !== wasAtTheTable) guest.say({ isAtTheTable });
  wasAtTheTable = isAtTheTable;
  showWhoWantsAnother(guest);

  const goBack = () => go(screen, {}, { replace: isBesideTheTable() });
  const hasBegun = frame && !hadMatch;
  hadMatch = frame !== null;
  if (hasBegun && currentScreen() === "result") goBack();
  else if (isOnShow || guest.lobby?.farewell) say("");
  else if (guest.isCutOff) say("room.notice.cutOff", goBack);
  else if (guest.lobby?.place === "replaced") say("room.notice.replaced", goBack);
  else if (frame?.phase === "person") say("room.notice.turn", goBack);
  else say(isNear ? "" : "room.notice", goBack);
}

/** A link that closed with no goodbye. @param {Guest} guest */
function offerTheWayBack({ lobby, problem }) {
  if (!lobby || lobby.farewell || problem === "room_release") return;
  const hasSeat = lobby.isPlaying && lobby.seat !== null;
  showNotice(LOST_NOTICE, hasSeat ? "room.notice.seatKept" : "room.notice.cutOff", {
    name: "to-room",
    label: "room.notice.return",
    run: () => go("join-room", { hasSeat }),
  });
}

/** The room's own screen says it for itself. @param {Guest} guest @param {boolean} isOnShow */
function passOnFarewell({ lobby }, isOnShow) {
  if (!lobby?.farewell) return;
  if (isOnShow) dismissNotice(FAREWELL_NOTICE);
  else if (!hasHeardFarewell) showNotice(FAREWELL_NOTICE, `room.farewell.${lobby.farewell}`);
  hasHeardFarewell = true;
}

/** @param {Guest} guest */
function showWhoWantsAnother({ lobby, isClosed }) {
  const seats = isClosed ? [] : (lobby?.wantAnother ?? []).filter((seat) => seat !== lobby?.seat);
  const text = lobby && seats.length ? t("room.wantAnother", namesAt(lobby, seats)) : "";
  if (text !== wantAnother.textContent) wantAnother.textContent = text;
}

/** @param {InRoom} room */
function leavingWarning({ guest: { lobby, isClosed }, host }) {
  if (!lobby || isClosed || (host && !host.hasGuests)) return "";
  const friends = othersIn(lobby).filter((seat) => lobby.presence[seat] !== "left");
  const names = namesAt(lobby, friends).names || t("room.newcomer");
  return t(host ? "room.warning.host" : "room.warning.guest", { names });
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
