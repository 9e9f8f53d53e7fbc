"""A guest's requests. The host's own table makes them too. None takes a record."""

from belot.match_setup import mended_setup, players_of
from belot.names import name_problems
from belot.record import Record, record_to_text
from belot.room import guest as guests
from belot.room.game import RoomMatch
from belot.room.messages import OTHER_RELEASE, GuestMessage, HostMessage, Position, position_of
from belot.room.protocol import Arrival, FromHost, GuestChanges, GuestUpdate, HostUpdate, Lobby
from belot.room.telling import finished_part
from belot.routing import Reply, route
from belot.rules import preset_of, rules_named
from belot.store.store import Store
from belot.table.frames import frame_at_rest, frames_for, seating
from belot.table.protocol import Frame
from belot.table.saved_match import keep_for_archive

_FROM_ANOTHER_RELEASE = (OTHER_RELEASE, "record_newer", "unknown_rule")


@route
def guest_arrive(store: Store, request: Arrival) -> Reply[GuestUpdate]:
    setup = mended_setup(request.get("setup"))
    guest = guests.arrived(store[guests.IDENTITY], setup, bytes(request["random"]))
    return _wished(store, guest, guest["wish"])


@route
def guest_wish(store: Store, request: GuestChanges) -> Reply[GuestUpdate]:
    guest = request["guest"]
    last = guest["wish"]
    wish: GuestMessage = {
        **last,
        "name": request.get("name", last["name"]),
        "portrait": request.get("portrait", last["portrait"]),
        "isAtTheTable": request.get("isAtTheTable", last["isAtTheTable"]),
        "move": request.get("move", last["move"]),
    }
    return _wished(store, guest, wish)


@route
def guest_hear(store: Store, request: FromHost) -> Reply[HostUpdate]:
    guest, news, match, ended, problem = guests.heard(
        request["guest"], request["text"], request["now"]
    )
    told = news and news["match"]
    hearing: HostUpdate = {
        "guest": guest,
        "lobby": _lobby(news) if news else None,
        "record": record_to_text(finished_part(told["record"], told["seat"])) if told else None,
        "hasEnded": ended is not None,
        "problem": None,
    }
    if ended:
        keep_for_archive(store, ended)
    if problem:
        hearing["problem"] = "room_release" if problem in _FROM_ANOTHER_RELEASE else "room_message"
    frames = _frames(match, told["seat"], request["guest"]["at"]) if match and told else []
    return Reply(frames=frames, data=hearing)


def _wished(store: Store, guest: guests.Guest, wish: GuestMessage) -> Reply[GuestUpdate]:
    guest, message = guests.wishing(guest, wish)
    store[guests.IDENTITY] = guests.identity_of(guest)
    return Reply(
        data={
            "guest": guest,
            "message": message,
            "name": guest["wish"]["name"],
            "isNameTooLong": name_problems([wish["name"]], [""]) != [None],
        }
    )


def _lobby(news: HostMessage) -> Lobby:
    setup, seat = news["setup"], news["seat"]
    return {
        "seating": seating(players_of(setup["seats"]), [news["host"] if seat is None else seat]),
        "setup": setup,
        "preset": preset_of(rules_named(setup["rules"])),
        "presence": news["presence"],
        "host": news["host"],
        "seat": seat,
        "isPlaying": news["isPlaying"],
    }


def _frames(match: Record, seat: int, shown: Position | None) -> list[Frame]:
    """One action is shown as it happened. After a gap the table is simply drawn as it stands."""
    at = position_of(match)
    if at == shown:
        return []
    if at["actions"] == 0 or shown == {**at, "actions": at["actions"] - 1}:
        return frames_for(RoomMatch(match), seat)
    return [frame_at_rest(RoomMatch(match), seat)]
