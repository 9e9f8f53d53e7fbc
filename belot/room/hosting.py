"""What the host's person decides, and what their phone keeps through a reload."""

from dataclasses import replace
from typing import Annotated, TypedDict

from belot.bots.levels import USUAL_LEVEL
from belot.json_text import write_json
from belot.match_setup import Setup
from belot.record import OWN_SEAT, Record
from belot.room import seats
from belot.room.host import Host, with_ending
from belot.room.seats import HOST_TOKEN, Ended, Member, Room
from belot.rules import rule_names
from belot.seats import SEATS
from belot.store.document import Document, Salvage
from belot.table.ending import is_finished_match, played_out


class HostKeys(TypedDict):
    """The token of each seat in the match, and the last ending until every guest has it."""

    match: str | None
    tokens: list[str | None]
    ended: Ended | None


def _read(text: str, salvage: Salvage) -> HostKeys:
    stored, tokens = salvage.opened(text), Annotated[list[str | None], range(4, 5)]
    return HostKeys(
        match=salvage.value(stored.get("match"), str | None, None),
        tokens=salvage.value(stored.get("tokens"), tokens, HOST_KEYS.empty["tokens"]),
        ended=salvage.value(stored.get("ended"), Ended | None, None),
    )


# Without them the match still opens, and the host gives each guest their seat by hand.
HOST_KEYS: Document[HostKeys] = Document(
    key="room",
    version=1,
    most_characters=300_000,
    empty=HostKeys(match=None, tokens=[None] * len(SEATS), ended=None),
    read=_read,
    makes_way=True,
    write=lambda keys: write_json({"version": 1, **keys}),
)


def opened(saved: Record | None, kept: HostKeys, setup: Setup) -> Host:
    """The saved match if it is a room's and unfinished; otherwise a lobby that offers `setup`."""
    room: Room = {
        "number": 1,
        "members": [seats.new_member(HOST_TOKEN, 0)],
        "lines": [],
        "target": setup["target"],
        "rules": setup["rules"],
        "level": next((seat["bot"] for seat in setup["seats"] if seat["bot"]), USUAL_LEVEL),
        "match": None,
        "ended": kept["ended"],
    }
    if saved is None or saved.own_seat is None:
        return Host(room, None)
    resumed: Room = {
        **room,
        "members": _members(saved, kept),
        "target": saved.match.standing.target or room["target"],
        "rules": rule_names(saved.match.rules),
        "level": next((player.bot for player in saved.players if player.bot), room["level"]),
        "match": saved.id,
    }
    if not is_finished_match(saved):
        return Host(resumed, saved)
    if kept["match"] == saved.id:  # It was left in its last trick, so no guest has its ending.
        room["ended"] = with_ending(resumed, played_out(saved))["ended"]
    return Host(room, None)


def keys_of(host: Host) -> HostKeys:
    room, record = host
    members = (seats.member_at(room, seat) for seat in SEATS)
    return {
        "match": record.id if record and not record.is_over else None,
        "tokens": [member and member["token"] for member in members],
        "ended": room["ended"],
    }


def can_start(host: Host) -> bool:
    """With at least one guest, and never over a match that is being played."""
    seated = [member for member in host.room["members"] if member["seat"] is not None]
    return len(seated) > 1 and not host.is_playing


def started(host: Host, record: Record) -> Host:
    """`record` is a new match for the room's setup."""
    own = replace(record, origin={**record.origin, OWN_SEAT: seats.host_seat(host.room)})
    return Host({**host.room, "match": record.id}, own)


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


def with_newcomer_at(host: Host, seat: int) -> Host:
    """For a friend who is back on another phone, or who takes over from one who has gone."""
    room = host.room
    gone, come = seats.member_at(room, seat), newcomer(room)
    if gone is None or come is None or gone["token"] == HOST_TOKEN or seats.is_here(room, gone):
        return host
    changed: list[Member] = [{**gone, "seat": None, "hasStandIn": False}, {**come, "seat": seat}]
    record = host.record
    if record and host.is_playing and come["name"]:
        record = _renamed(record, seat, come["name"])
    return Host(seats.with_members(room, changed), record)


def without_guest_at(host: Host, seat: int) -> Host:
    """In the lobby, a guest whose line is cut gives up the seat."""
    member = seats.member_at(host.room, seat)
    if member is None or member["token"] == HOST_TOKEN or host.record:
        return host
    lines = [line for line in host.room["lines"] if line["token"] != member["token"]]
    return Host({**host.room, "lines": lines}, None)


def on_one_phone(room: Room, record: Record) -> Record:
    """The same match for a shared phone. A bot that stands in for a guest keeps the seat."""
    players = list(record.players)
    for member in room["members"]:
        if member["hasStandIn"] and member["seat"] is not None and member["token"] != HOST_TOKEN:
            players[member["seat"]] = players[member["seat"]]._replace(bot=room["level"])
    origin = {name: value for name, value in record.origin.items() if name != OWN_SEAT}
    return replace(record, players=tuple(players), origin=origin)


def _renamed(record: Record, seat: int, name: str) -> Record:
    players = list(record.players)
    others = [players[other].name for other in SEATS if other != seat]
    players[seat] = players[seat]._replace(name=seats.told_apart([*others, name])[-1])
    return replace(record, players=tuple(players))


def _members(record: Record, kept: HostKeys) -> list[Member]:
    members: list[Member] = []
    for seat in record.people:
        token = kept["tokens"][seat] if kept["match"] == record.id else None
        if seat == record.own_seat:
            token = HOST_TOKEN
        elif token in (None, HOST_TOKEN) or kept["tokens"].count(token) > 1:
            token = None
        name, _, portrait = record.players[seat]
        members.append(seats.named(seats.new_member(token or f"seat {seat}", seat), name, portrait))
    return members
