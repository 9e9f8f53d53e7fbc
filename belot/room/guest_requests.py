"""A guest's requests. The host's own table makes them too. None takes a record."""

from dataclasses import replace

from belot.cards import DECK
from belot.cast import known_portrait
from belot.match_setup import mended_setup, players_of
from belot.names import name_problems
from belot.record import Record, record_to_text
from belot.room import guest as guests
from belot.room.game import RoomMatch
from belot.room.messages import OTHER_RELEASE, GuestMessage, HostMessage, Position, position_of
from belot.room.protocol import Arrival, FromHost, GuestChanges, GuestUpdate, HostUpdate, Lobby
from belot.routing import Reply, route
from belot.rules import preset_of, rules_named
from belot.store.store import Store
from belot.table.frames import frame_at_rest, frames_for, seating
from belot.table.protocol import Frame
from belot.table.saved_match import keep_for_archive
from belot.table.seating import frames_for_onlooker

_FROM_ANOTHER_RELEASE = (OTHER_RELEASE, "record_newer", "unknown_rule")


@route
def guest_arrive(store: Store, request: Arrival) -> Reply[GuestUpdate]:
    setup = mended_setup(request.get("setup"))
    guest = guests.arrived(store[guests.IDENTITY], setup, bytes(request["random"]))
    return _sent(store, guest, guest["said"])


@route
def guest_say(store: Store, request: GuestChanges) -> Reply[GuestUpdate]:
    guest = request["guest"]
    last = guest["said"]
    said: GuestMessage = {
        **last,
        "name": request.get("name", last["name"]),
        "portrait": request.get("portrait", last["portrait"]),
        "isAtTheTable": request.get("isAtTheTable", last["isAtTheTable"]),
        "isReading": request.get("isReading", last["isReading"]),
        "isLeaving": request.get("isLeaving", last["isLeaving"]),
        "move": request.get("move", last["move"]),
    }
    if "wantsAnother" in request:
        said["wantsAnother"] = (
            guest["at"]["match"] if request["wantsAnother"] and guest["at"] else None
        )
    return _sent(store, guest, said)


@route
def guest_hear(store: Store, request: FromHost) -> Reply[HostUpdate]:
    guest, news, match, ended, problem = guests.heard(
        request["guest"], request["text"], request["now"]
    )
    hearing: HostUpdate = {
        "guest": guest,
        "lobby": _lobby(news, match) if news else None,
        "record": _finished_deals(match) if match and match.own_seat is not None else None,
        "hasTable": match is not None,
        "hasEnded": ended is not None,
        "problem": None,
    }
    store[guests.IDENTITY] = guests.identity_of(guest)
    if ended:
        keep_for_archive(store, ended)
    if problem:
        hearing["problem"] = "room_release" if problem in _FROM_ANOTHER_RELEASE else "room_message"
    before = request["guest"]
    is_drawn = guest["at"] == before["at"] and guest["company"] == before["company"]
    frames = _frames(match, news["host"], before["at"]) if match and news and not is_drawn else []
    return Reply(frames=frames, data=hearing)


def _sent(store: Store, guest: guests.Guest, said: GuestMessage) -> Reply[GuestUpdate]:
    guest, message = guests.saying(guest, said)
    store[guests.IDENTITY] = guests.identity_of(guest)
    return Reply(
        data={
            "guest": guest,
            "message": message,
            "name": guest["said"]["name"],
            "isNameTooLong": name_problems([said["name"]], [""]) != [None],
        }
    )


def _lobby(news: HostMessage, match: Record | None) -> Lobby:
    setup, seat = news["setup"], news["seat"]
    return {
        "seating": seating(players_of(setup["seats"]), [news["host"] if seat is None else seat]),
        "setup": setup,
        "preset": preset_of(rules_named(setup["rules"])),
        "presence": news["presence"],
        "host": news["host"],
        "seat": seat,
        "place": news["place"],
        "portrait": known_portrait(news["face"][1]),
        "takenFaces": [face for face in news["takenFaces"] if known_portrait(face)],
        "isPlaying": news["isPlaying"],
        "toAct": match.deal.to_act if match else None,
        "wantAnother": news["wantAnother"],
        "farewell": news["farewell"],
    }


def _finished_deals(match: Record) -> str:
    """The deal in play is known only in part, so a blank one stands for it."""
    deals = match.match
    if match.deal.to_act is not None:
        deals = replace(deals, deals=deals.deals[:-1]).deal(DECK)
    return record_to_text(replace(match, match=deals))


def _frames(match: Record, host: int, shown: Position | None) -> list[Frame]:
    """One action is shown as it happened. After a gap the table is simply drawn as it stands."""
    at, game = position_of(match), RoomMatch(match)
    seat = host if match.own_seat is None else match.own_seat
    has_moved = shown == {**at, "actions": at["actions"] - 1} or (
        at["actions"] == 0 and at != shown
    )
    frames = frames_for(game, seat) if has_moved else [frame_at_rest(game, seat)]
    return frames_for_onlooker(frames, game) if match.own_seat is None else frames
