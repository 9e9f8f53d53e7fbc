"""The host's state: who is in the room, where they sit, and which link each one is on."""

from collections.abc import Iterable
from typing import TypedDict

from belot.cast import known_portrait
from belot.match_setup import Setup
from belot.names import MAX_NAME_LENGTH, name_problems, tidy_name
from belot.record import Player, portraits_of, seats_of
from belot.room.messages import Presence, Seat, Traffic
from belot.seats import SEATS, seat_after

HOST_LINK = 0  # The host's own table is a guest like the others, on this link.
HOST_TOKEN = "host"  # Too short for any guest to send.


class Member(TypedDict):
    """A person, known by the token that their phone keeps."""

    token: str
    name: str
    portrait: str | None
    seat: Seat | None
    hasStandIn: bool


class Line(TypedDict):
    """A link to a phone. `token` is null until it has spoken. `heard` is its last wish's number."""

    link: int
    token: str | None
    isUp: bool
    isAtTheTable: bool
    heard: int
    traffic: Traffic


class Ended(TypedDict):
    """The last finished match, and by token the seats whose phones have not yet stored it."""

    match: str
    record: str
    owed: dict[str, Seat]


class Room(TypedDict):
    """`match` is the id of the match in play, or null in the lobby. `number` counts the news."""

    number: int
    members: list[Member]
    lines: list[Line]
    target: int
    rules: list[str]
    level: str
    match: str | None
    ended: Ended | None


def new_member(token: str, seat: int | None) -> Member:
    return {"token": token, "name": "", "portrait": None, "seat": seat, "hasStandIn": False}


def member_with(room: Room, token: str | None) -> Member | None:
    return next((member for member in room["members"] if member["token"] == token), None)


def member_at(room: Room, seat: int | None) -> Member | None:
    seated = (member for member in room["members"] if member["seat"] is not None)
    return next((member for member in seated if member["seat"] == seat), None)


def host_seat(room: Room) -> int:
    return next(member["seat"] or 0 for member in room["members"] if member["token"] == HOST_TOKEN)


def is_here(room: Room, member: Member) -> bool:
    lines = (line for line in room["lines"] if line["token"] == member["token"])
    return any(line["isUp"] and line["isAtTheTable"] for line in lines)


def presence_at(room: Room, seat: int) -> Presence:
    member = member_at(room, seat)
    if member is None or is_here(room, member):
        return "here"
    return "stand_in" if member["hasStandIn"] else "away"


def with_members(room: Room, changed: Iterable[Member]) -> Room:
    """Each takes the place of the member with its token, or joins."""
    by_token = {member["token"]: member for member in (*room["members"], *changed)}
    return {**room, "members": list(by_token.values())}


def settled(room: Room) -> Room:
    """Whoever is back has their seat from the bot. In the lobby, free seats are given out."""
    linked = {HOST_TOKEN, *(line["token"] for line in room["lines"])}
    in_lobby = room["match"] is None
    members: list[Member] = [
        {**member, "hasStandIn": member["hasStandIn"] and not is_here(room, member)}
        for member in room["members"]
        if member["token"] in linked or not (in_lobby or member["seat"] is None)
    ]
    room = {**room, "members": members}
    return with_free_seats_given(room) if in_lobby else room


def with_free_seats_given(room: Room) -> Room:
    partner_first = (seat_after(host_seat(room), steps) for steps in (2, 1, 3))
    free = [seat for seat in partner_first if member_at(room, seat) is None]
    standing = (member for member in room["members"] if member["seat"] is None)
    given = zip(standing, free, strict=False)
    return with_members(room, ({**member, "seat": seat} for member, seat in given))


def swapped(room: Room, one: int, other: int) -> Room:
    places = {one: other, other: one}
    movers = filter(None, (member_at(room, seat) for seat in places))
    return with_members(room, [{**each, "seat": places[each["seat"] or 0]} for each in movers])


def named(member: Member, name: str, portrait: str | None) -> Member:
    """A name that is too long gives way to the seat's default."""
    (problem,) = name_problems([name], [""])
    kept = "" if problem else tidy_name(name)
    return {**member, "name": kept, "portrait": known_portrait(portrait)}


def setup_of(room: Room) -> Setup:
    """The match that the lobby would start. People keep their faces when they change seats."""
    people = [member for member in room["members"] if member["seat"] is not None]
    in_order = [Player(member["name"], None, member["portrait"]) for member in people]
    faces = portraits_of([*in_order, *[Player(bot=room["level"])] * (len(SEATS) - len(people))])
    names = told_apart([member["name"] for member in people])
    seated = {
        member["seat"]: Player(name, None, face)
        for member, name, face in zip(people, names, faces, strict=False)
    }
    players = [seated.get(seat, Player(bot=room["level"])) for seat in SEATS]
    return {"seats": seats_of(players), "target": room["target"], "rules": room["rules"]}


def told_apart(names: list[str]) -> list[str]:
    """A second Ali becomes "Ali 2"."""
    apart: list[str] = []
    for name in names:
        stem = tidy_name(name[: MAX_NAME_LENGTH - 2])
        tries = [name, *(f"{stem} {count + 2}" for count in SEATS), ""]
        apart.append(next(each for each in tries if not _is_taken(each, apart)))
    return apart


def _is_taken(name: str, others: list[str]) -> bool:
    names = [*others, name]
    return name_problems(names, [""] * len(names))[-1] == "name_taken"
