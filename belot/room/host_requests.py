"""The host's requests. The record is the room's match, and is left out in the lobby."""

from belot.errors import IllegalAction
from belot.match_setup import checked_setup, mended_setup
from belot.matches.requests import started_match
from belot.record import Record
from belot.room import host as hosts
from belot.room import hosting, seats
from belot.room.host import Host, Outbox
from belot.room.protocol import (
    Arrangement,
    FromGuest,
    Hosting,
    InRoom,
    LinkChange,
    Opening,
    RoomStart,
    SeatChange,
    SeatDecision,
)
from belot.room.seats import HOST_TOKEN, Room
from belot.routing import BAD_REQUEST, Reply, route
from belot.seats import SEATS
from belot.shuffle import deck_from_number
from belot.store.store import Store
from belot.table.chance import chance_in
from belot.table.ending import is_finished_match
from belot.table.saved_match import SAVED_MATCH, begin_match, save_move, saved_match


@route
def room_open(store: Store, request: Opening) -> Reply[Hosting]:
    """With the saved match, if that is a room's."""
    setup = mended_setup(request.get("setup"))
    host = hosting.opened(saved_match(store), store[hosting.HOST_KEYS], setup)
    return _reply(store, Outbox(host), host.record)._replace(record=host.record)


@route
def room_link(store: Store, record: Record | None, request: LinkChange) -> Reply[Hosting]:
    host = Host(request["room"], record)
    return _reply(store, hosts.link_changed(host, request["link"], request["state"]), record)


@route
def room_hear(store: Store, record: Record | None, request: FromGuest) -> Reply[Hosting]:
    host, deck = Host(request["room"], record), deck_from_number(chance_in(request).deck_number)
    return _reply(
        store, hosts.heard(host, request["link"], request["text"], request["now"], deck), record
    )


@route
def room_step(store: Store, record: Record | None, request: InRoom) -> Reply[Hosting]:
    host = Host(request["room"], record)
    return _changed(store, host, hosts.stepped(host))


@route
def room_arrange(store: Store, record: Record | None, request: Arrangement) -> Reply[Hosting]:
    """It leaves any match for the lobby. The match stays saved unless it `isAbandoned`."""
    host = Host(request["room"], record)
    room = hosting.back_in_the_lobby(host).room
    room = {
        **(seats.swapped(room, *request["swap"]) if "swap" in request else room),
        "target": request.get("target", room["target"]),
        "rules": request.get("rules", room["rules"]),
        "level": request.get("level", room["level"]),
    }
    checked_setup(seats.setup_of(room), BAD_REQUEST)
    if request.get("isAbandoned") and record and store[SAVED_MATCH] == record:
        store[SAVED_MATCH] = None
    return _changed(store, host, Host(room, None))


@route
def room_seat(store: Store, record: Record | None, request: SeatDecision) -> Reply[Hosting]:
    """Nothing happens if the guest has come back meanwhile."""
    host, seat, change = Host(request["room"], record), request["seat"], request["change"]
    if change not in _changes_at(host, seat):
        return _reply(store, Outbox(host), record)
    if change == "newcomer":
        return _changed(store, host, hosting.with_newcomer_at(host, seat))
    if change == "remove":
        return _changed(store, host, hosting.without_guest_at(host, seat))
    return _changed(store, host, hosting.with_stand_in(host, seat, change == "stand_in"))


@route
def room_start(store: Store, record: Record | None, request: RoomStart) -> Reply[Hosting]:
    """A second tap changes nothing."""
    host = Host(request["room"], record)
    if not hosting.can_start(host):
        return _reply(store, Outbox(host), record)
    room = seats.with_free_seats_given(host.room)  # Somebody may have waited for this rematch.
    match = started_match(seats.setup_of(room), request)
    started = hosting.started(Host(room, record), match)
    assert started.record
    begin_match(store, started.record, request.get("abandoning"))
    return _changed(store, host, started)


@route
def room_share_phone(store: Store, record: Record, request: InRoom) -> Reply[None]:
    if record.id != request["room"]["match"]:
        raise IllegalAction("not_offered", "share")
    shared = hosting.on_one_phone(request["room"], record)
    save_move(store, record, shared)
    return Reply(shared)


def _changed(store: Store, host: Host, after: Host) -> Reply[Hosting]:
    return _reply(store, hosts.announced(host, after), host.record)


def _reply(store: Store, post: Outbox, before: Record | None) -> Reply[Hosting]:
    host = post.host
    room, record = host
    if before and record and before.id == record.id:
        _save(store, before, record)
    store[hosting.HOST_KEYS] = hosting.keys_of(host)
    newcomer = hosting.newcomer(room)
    return Reply(
        None if record is before else record,
        data={
            "room": room,
            "messages": post.messages,
            "links": [line["link"] for line in room["lines"]],
            "isPlaying": host.is_playing,
            "isStepDue": hosts.is_step_due(host),
            "canStart": hosting.can_start(host),
            "awaitsGuests": _awaits_guests(room),
            "metAnotherRelease": post.met_another_release,
            "level": room["level"],
            "changes": [_changes_at(host, seat) for seat in SEATS],
            "newcomer": newcomer["name"] if newcomer else None,
        },
    )


def _save(store: Store, before: Record, after: Record) -> None:
    """A finished match may have left for the archive. Any other must still be the saved one."""
    if store[SAVED_MATCH] == before or not is_finished_match(after):
        save_move(store, before, after)


def _awaits_guests(room: Room) -> bool:
    """Whether a phone that paired now might find a seat."""
    has_a_free_seat = not all(seats.member_at(room, seat) for seat in SEATS)
    guests = (member for member in room["members"] if member["token"] != HOST_TOKEN)
    away = [each for each in guests if each["seat"] is not None and not seats.is_here(room, each)]
    return bool(away) or (has_a_free_seat and room["match"] is None)


def _changes_at(host: Host, seat: int) -> list[SeatChange]:
    room, record = host
    member = seats.member_at(room, seat)
    if member is None or member["token"] == HOST_TOKEN or seats.is_here(room, member):
        return []
    if record is None:
        return ["remove"]
    change: SeatChange = "wait" if member["hasStandIn"] else "stand_in"
    return [change, "newcomer"] if hosting.newcomer(room) else [change]
