"""What the host's person decides."""

from collections.abc import Collection
from dataclasses import replace

from belot.bots.levels import LEVELS, USUAL_LEVEL
from belot.match_setup import Setup, mended_setup
from belot.record import OWN_SEAT, Record
from belot.room import seats
from belot.room.host import Host
from belot.room.memory import HostMemory
from belot.room.seats import ABSENT, HOST_TOKEN, Member, Room
from belot.room.sitting import person_of, with_seated
from belot.rules import rule_names
from belot.table.ending import is_finished_match
from belot.table.sitters import (
    MOST_SITTERS,
    OWN_PERSON,
    holder_of,
    sitter_at,
    sitters_in,
    with_sitters,
)


def is_unfinished_room_match(record: Record | None) -> bool:
    return record is not None and record.own_seat is not None and not is_finished_match(record)


def lobby(memory: HostMemory, setup: Setup) -> Host:
    """With the last evening's seats and terms, or at first those of the phone's own `setup`."""
    level = next((seat["bot"] for seat in setup["seats"] if seat["bot"]), USUAL_LEVEL)
    if memory.terms:
        setup = mended_setup(memory.terms)
        level = memory.terms["level"] if memory.terms["level"] in LEVELS else level
    seat = memory.tokens.index(HOST_TOKEN) if HOST_TOKEN in memory.tokens else 0
    room = Room(
        number=1,
        members=[seats.new_member(HOST_TOKEN, seat)],
        lines=[],
        usual=list(memory.tokens),
        target=setup["target"],
        rules=setup["rules"],
        level=level,
        match=None,
    )
    return Host(room, None)


def resumed(room: Room, record: Record) -> Host:
    """The record says who sits where. Anybody else who has joined watches."""
    members = []
    guests = {
        person_of(it["token"], record.id): it for it in room["members"] if it["token"] != HOST_TOKEN
    }
    for seat in record.people:
        holder, (name, _, portrait) = holder_of(record, seat), record.players[seat]
        person = holder["person"] if holder else f"seat {seat}"
        token = guests.pop(person)["token"] if person in guests else ABSENT + person
        member = seats.new_member(HOST_TOKEN if seat == record.own_seat else token, seat)
        members.append(Member({**member, "name": name, "portrait": portrait, "asked": portrait}))
    room = {
        **room,
        "members": members,
        "target": record.match.standing.target or room["target"],
        "rules": rule_names(record.match.rules),
        "level": next((player.bot for player in record.players if player.bot), room["level"]),
        "match": record.id,
    }
    for guest in guests.values():
        watcher = seats.named(room, {**guest, "seat": None}, guest["name"], guest["asked"])
        room = seats.with_members(room, [watcher])
    return Host(room, record)


def can_start(host: Host) -> bool:
    """With at least one guest, with everybody there, and never over a match in play."""
    seated = [member for member in host.room["members"] if member["seat"] is not None]
    are_linked = all(seats.line_of(host.room, member) for member in seated)
    return len(seated) > 1 and are_linked and not host.is_playing


def started(room: Room, record: Record) -> Host:
    """`record` is a new match for the room's setup."""
    people = {it["seat"]: it["token"] for it in room["members"] if it["seat"] is not None}
    sitters = [
        sitter_at(seat, person_of(token, record.id), record.players[seat], [], [])
        for seat, token in people.items()
    ]
    own = {OWN_SEAT: seats.host_seat(room), OWN_PERSON: person_of(HOST_TOKEN, record.id)}
    record = with_sitters(replace(record, origin={**record.origin, **own}), sitters)
    return Host({**room, "match": record.id}, record)


def back_in_the_lobby(host: Host) -> Host:
    room = host.room
    members: list[Member] = [{**member, "hasStandIn": False} for member in room["members"]]
    return Host({**room, "members": members, "match": None}, None)


def with_stand_in(host: Host, seat: int, is_wanted: bool) -> Host:
    """A bot plays for a person who is away, until they return."""
    member = seats.member_at(host.room, seat)
    if member is None or host.record is None:
        return host
    return host._replace(room=seats.with_members(host.room, [{**member, "hasStandIn": is_wanted}]))


def newcomer(room: Room) -> Member | None:
    """The first person who is here and has no seat."""
    standing = (member for member in room["members"] if member["seat"] is None)
    return next((member for member in standing if seats.is_here(room, member)), None)


def may_seat_newcomer(host: Host, seat: int) -> bool:
    """In place of a bot, or of a guest who is not here."""
    room, record = host
    if record is None or not host.is_playing or len(sitters_in(record)) >= MOST_SITTERS:
        return False
    holder = seats.member_at(room, seat)
    is_free = holder is None or (holder["token"] != HOST_TOKEN and not seats.is_here(room, holder))
    return is_free and newcomer(room) is not None


def with_newcomer_at(host: Host, seat: int) -> Host:
    room, record = host
    gone, come = seats.member_at(room, seat), newcomer(room)
    if record is None or come is None:
        return host
    changed: list[Member] = [{**gone, "seat": None, "hasStandIn": False}] if gone else []
    room = seats.with_members(room, [*changed, {**come, "seat": seat}])
    return Host(room, with_seated(record, come, seat))


def without_guest_at(host: Host, seat: int) -> Host:
    """In the lobby, a guest whose line is cut gives up the seat."""
    member = seats.member_at(host.room, seat)
    if member is None or member["token"] == HOST_TOKEN or host.record:
        return host
    lines = [line for line in host.room["lines"] if line["token"] != member["token"]]
    return Host({**host.room, "lines": lines}, None)


def on_one_phone(room: Room, record: Record, to_bots: Collection[int]) -> Record:
    """The same match for a shared phone. Only the seats that the host has named go to bots."""
    players = tuple(
        player._replace(name="", bot=room["level"])
        if seat in to_bots and seat != record.own_seat
        else player
        for seat, player in enumerate(record.players)
    )
    origin = {name: it for name, it in record.origin.items() if name not in (OWN_SEAT, OWN_PERSON)}
    return replace(record, players=players, origin=origin)


def with_first_sitters(record: Record, memory: HostMemory) -> Record:
    """A match from before records named their people. Its tokens were kept beside it."""
    so_far, sitters = list(range(len(record.match.deals))), []
    for seat in record.people:
        token = memory.tokens[seat] if memory.match == record.id else None
        is_known = token and token != HOST_TOKEN and memory.tokens.count(token) == 1
        token = (
            HOST_TOKEN
            if seat == record.own_seat
            else token
            if token and is_known
            else f"{ABSENT}seat {seat}"
        )
        sitters.append(
            sitter_at(seat, person_of(token, record.id), record.players[seat], so_far, so_far)
        )
    return with_sitters(record, sitters)
