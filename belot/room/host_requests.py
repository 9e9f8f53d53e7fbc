"""The host's requests. The record is the room's match, and is left out in the lobby."""

from belot.errors import IllegalAction
from belot.json_text import write_json
from belot.match_setup import checked_setup, mended_setup
from belot.matches.requests import started_match
from belot.record import Record
from belot.room import endings, hosting, seats
from belot.room import host as hosts
from belot.room.announcing import messages_to, settled
from belot.room.host import Host
from belot.room.memory import HOST_MEMORY, Terms
from belot.room.messages import PROTOCOL
from belot.room.protocol import (
    Arrangement,
    Closing,
    FromGuest,
    Hosting,
    HostOpening,
    InRoom,
    LinkChange,
    OnePhone,
    RoomStart,
    SeatChange,
    SeatDecision,
)
from belot.room.seats import HOST_LINK, HOST_TOKEN, Room
from belot.routing import BAD_REQUEST, Reply, route
from belot.seats import SEATS
from belot.shuffle import deck_from_number
from belot.store.store import Store
from belot.table.chance import chance_in
from belot.table.ending import is_finished_match
from belot.table.saved_match import SAVED_MATCH, begin_match, save_move, saved_match
from belot.table.sitters import sitters_in


@route
def has_room_match(store: Store) -> Reply[bool]:
    """Whether there is one to ask the host about, before the room is opened."""
    return Reply(data=hosting.is_unfinished_room_match(saved_match(store)))


@route
def room_open(store: Store, request: HostOpening) -> Reply[Hosting]:
    saved, memory = saved_match(store), store[HOST_MEMORY]
    if saved and hosting.is_unfinished_room_match(saved) and not sitters_in(saved):
        # Now, since a new table's guests would take the place of its tokens.
        named = hosting.with_first_sitters(saved, memory)
        save_move(store, saved, named)
        endings.note_players(store, named)
    host = hosting.lobby(memory, mended_setup(request.get("setup")))
    endings.forget_given_up(store)
    return _resumed(store, host) if request["resumes"] else _reply(store, host, host)


@route
def room_resume(store: Store, record: Record | None, request: InRoom) -> Reply[Hosting]:
    """From a lobby to the saved match, with whoever has joined. Otherwise nothing happens."""
    return _resumed(store, Host(request["room"], record))


@route
def room_link(store: Store, record: Record | None, request: LinkChange) -> Reply[Hosting]:
    host = Host(request["room"], record)
    return _reply(store, host, hosts.link_changed(host, request["link"], request["state"]))


@route
def room_hear(store: Store, record: Record | None, request: FromGuest) -> Reply[Hosting]:
    host, link = Host(request["room"], record), request["link"]
    deck = deck_from_number(chance_in(request).deck_number)
    after, said, is_another_release = hosts.received(
        host, link, request["text"], request["now"], deck
    )
    has_stored = said is not None and endings.note_received(store, said["token"], said["kept"])
    is_behind = said is not None and said["seen"] != host.room["number"]
    reply = _reply(store, host, after, also_to=link if is_behind else None, is_news=has_stored)
    if not is_another_release:
        return reply
    messages = [*reply.data["messages"], (link, write_json({"protocol": PROTOCOL}))]
    return reply._replace(data={**reply.data, "messages": messages, "metAnotherRelease": True})


@route
def room_step(store: Store, record: Record | None, request: InRoom) -> Reply[Hosting]:
    host = Host(request["room"], record)
    return _reply(store, host, hosts.stepped(host))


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
        endings.forget_given_up(store)
    return _reply(store, host, Host(room, None))


@route
def room_seat(store: Store, record: Record | None, request: SeatDecision) -> Reply[Hosting]:
    """Nothing happens if the guest has come back meanwhile."""
    host, seat, change = Host(request["room"], record), request["seat"], request["change"]
    if change not in _changes_at(host, seat):
        return _reply(store, host, host)
    if change == "newcomer":
        return _reply(store, host, hosting.with_newcomer_at(host, seat))
    if change == "remove":
        return _reply(store, host, hosting.without_guest_at(host, seat))
    return _reply(store, host, hosting.with_stand_in(host, seat, change == "stand_in"))


@route
def room_start(store: Store, record: Record | None, request: RoomStart) -> Reply[Hosting]:
    """A second tap changes nothing. A rematch that somebody is missing from leads to the lobby."""
    host = Host(request["room"], record)
    if not hosting.can_start(host):
        return _reply(store, host, host if host.is_playing else hosting.back_in_the_lobby(host))
    room = seats.with_free_seats_given(host.room)  # Somebody may have waited for this rematch.
    room = hosting.back_in_the_lobby(Host(room, None)).room
    started = settled(host, hosting.started(room, started_match(seats.setup_of(room), request)))
    assert started.record
    begin_match(store, started.record, request.get("abandoning"))
    endings.forget_given_up(store)
    return _reply(store, host, started)


@route
def room_share_phone(store: Store, record: Record, request: OnePhone) -> Reply[None]:
    if record.id != request["room"]["match"]:
        raise IllegalAction("not_offered", "share")
    shared = hosting.on_one_phone(request["room"], record, request["toBots"])
    endings.note_players(store, shared)
    save_move(store, record, shared)
    return Reply(shared)


@route
def room_close(
    store: Store, record: Record | None, request: Closing
) -> Reply[list[tuple[int, str]]]:
    """The last message for each link. It says why, and carries any ending that is still due."""
    room: Room = {**request["room"], "number": request["room"]["number"] + 1}
    guests = [line for line in room["lines"] if line["link"] != HOST_LINK]
    messages = messages_to(
        guests,
        Host(room, record),
        lambda token: endings.ending_for(store, token, record),
        request["why"],
    )
    return Reply(data=messages)


def _resumed(store: Store, host: Host) -> Reply[Hosting]:
    saved = saved_match(store)
    if host.record or not (saved and hosting.is_unfinished_room_match(saved)):
        return _reply(store, host, host)
    resumed = hosting.resumed(host.room, saved)
    reply = _reply(store, Host(host.room, saved), resumed, is_news=True)
    return reply._replace(record=store[SAVED_MATCH])


def _reply(
    store: Store, before: Host, after: Host, *, also_to: int | None = None, is_news: bool = False
) -> Reply[Hosting]:
    """Stores what has changed, and tells every phone."""
    room, record = host = settled(before, after, is_news=is_news)
    _keep(store, before.record, host)
    is_news = room["number"] != before.room["number"]
    lines = [it for it in room["lines"] if (is_news and it["isUp"]) or it["link"] == also_to]
    newcomer = hosting.newcomer(room)
    hosting_now = Hosting(
        room=room,
        messages=messages_to(lines, host, lambda token: endings.ending_for(store, token, record)),
        links=[line["link"] for line in room["lines"]],
        isPlaying=host.is_playing,
        isStepDue=hosts.is_step_due(host),
        canStart=hosting.can_start(host),
        awaitsGuests=bool(_absent_seats(room)) or (_has_a_free_seat(room) and record is None),
        hasSeatToGive=bool(_absent_seats(room)) or _has_a_free_seat(room),
        absent=_absent_seats(room),
        cutOff=[seat for seat in _absent_seats(room) if _is_cut_off(room, seat)],
        metAnotherRelease=False,
        level=room["level"],
        changes=[_changes_at(host, seat) for seat in SEATS],
        newcomer=newcomer["name"] if newcomer else None,
    )
    return Reply(None if record is before.record else record, data=hosting_now)


def _keep(store: Store, before: Record | None, host: Host) -> None:
    room, record = host
    if record and record is not before:
        endings.note_players(store, record)
    # A finished match may have left for the archive. Any other must still be the saved one.
    is_same_match = before and record and before.id == record.id
    if (
        before
        and record
        and is_same_match
        and (store[SAVED_MATCH] == before or not is_finished_match(record))
    ):
        save_move(store, before, record)
    terms = Terms(target=room["target"], rules=room["rules"], level=room["level"])
    if record or len(room["members"]) > 1:  # A table that nobody came to changes nothing.
        store[HOST_MEMORY] = store[HOST_MEMORY]._replace(
            tokens=tuple(room["usual"]), terms=terms, match=None
        )


def _has_a_free_seat(room: Room) -> bool:
    return not all(seats.member_at(room, seat) for seat in SEATS)


def _absent_seats(room: Room) -> list[int]:
    members = ((seat, seats.member_at(room, seat)) for seat in SEATS)
    guests = ((seat, it) for seat, it in members if it and it["token"] != HOST_TOKEN)
    return [seat for seat, guest in guests if not seats.is_here(room, guest)]


def _is_cut_off(room: Room, seat: int) -> bool:
    member = seats.member_at(room, seat)
    is_awaited = seats.presence_at(room, seat) == "away"
    return member is not None and is_awaited and not seats.line_of(room, member)


def _changes_at(host: Host, seat: int) -> list[SeatChange]:
    member = seats.member_at(host.room, seat)
    changes: list[SeatChange] = []
    if member and seat in _absent_seats(host.room):
        if host.record is None:
            changes.append("remove")
        elif host.is_playing:
            changes.append("wait" if member["hasStandIn"] else "stand_in")
    return [*changes, "newcomer"] if hosting.may_seat_newcomer(host, seat) else changes
