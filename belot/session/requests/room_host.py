"""The host's requests. The record is the room's match, and is left out in the lobby."""

from belot.errors import IllegalAction
from belot.match_setup import checked_setup, mended_setup
from belot.record import Record
from belot.room import host as hosts
from belot.room import hosting, seats
from belot.room.host import Host, Post
from belot.room.seats import HOST_TOKEN, Room
from belot.seats import SEATS
from belot.session.chance import chance_in
from belot.session.protocol.room import (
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
from belot.session.requests.setup import started_match
from belot.session.routes import BAD_REQUEST, Reply, route
from belot.shuffle import deck_from_number


@route
def room_open(record: Record | None, request: Opening) -> Reply[Hosting]:
    """The record is whatever match this phone has saved."""
    host = hosting.opened(record, request["stored"], mended_setup(request.get("setup")))
    return _reply(Post(host), record)


@route
def room_link(record: Record | None, request: LinkChange) -> Reply[Hosting]:
    host = Host(request["room"], record)
    return _reply(hosts.link_changed(host, request["link"], request["state"]), record)


@route
def room_hear(record: Record | None, request: FromGuest) -> Reply[Hosting]:
    host, deck = Host(request["room"], record), deck_from_number(chance_in(request).deck_number)
    return _reply(hosts.heard(host, request["link"], request["text"], request["now"], deck), record)


@route
def room_step(record: Record | None, request: InRoom) -> Reply[Hosting]:
    host = Host(request["room"], record)
    return _changed(host, hosts.stepped(host))


@route
def room_arrange(record: Record | None, request: Arrangement) -> Reply[Hosting]:
    """It leaves any match for the lobby."""
    host = Host(request["room"], record)
    room = hosting.back_in_the_lobby(host).room
    room = {
        **(seats.swapped(room, *request["swap"]) if "swap" in request else room),
        "target": request.get("target", room["target"]),
        "rules": request.get("rules", room["rules"]),
        "level": request.get("level", room["level"]),
    }
    checked_setup(seats.setup_of(room), BAD_REQUEST)
    return _changed(host, Host(room, None))


@route
def room_seat(record: Record | None, request: SeatDecision) -> Reply[Hosting]:
    """Nothing happens if the guest has come back meanwhile."""
    host, seat, change = Host(request["room"], record), request["seat"], request["change"]
    if change not in _changes_at(host, seat):
        return _reply(Post(host), record)
    if change == "newcomer":
        return _changed(host, hosting.with_newcomer_at(host, seat))
    if change == "remove":
        return _changed(host, hosting.without_guest_at(host, seat))
    return _changed(host, hosting.with_stand_in(host, seat, change == "stand_in"))


@route
def room_start(record: Record | None, request: RoomStart) -> Reply[Hosting]:
    """A second tap changes nothing."""
    host = Host(request["room"], record)
    if not hosting.can_start(host):
        return _reply(Post(host), record)
    room = seats.with_free_seats_given(host.room)  # Somebody may have waited for this rematch.
    match = started_match(seats.setup_of(room), request)
    return _changed(host, hosting.started(Host(room, record), match))


@route
def room_share_phone(record: Record, request: InRoom) -> Reply[None]:
    if record.id != request["room"]["match"]:
        raise IllegalAction("not_offered", "share")
    return Reply(hosting.on_one_phone(request["room"], record))


def _changed(host: Host, after: Host) -> Reply[Hosting]:
    return _reply(hosts.announced(host, after), host.record)


def _reply(post: Post, before: Record | None) -> Reply[Hosting]:
    host = post.host
    room, record = host
    newcomer = hosting.newcomer(room)
    return Reply(
        None if record is before else record,
        data={
            "room": room,
            "stored": hosting.stored_form(host),
            "letters": post.letters,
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
