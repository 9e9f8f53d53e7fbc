"""The host's state: who is in the room, where they sit, and which link each one is on."""

from collections.abc import Iterable
from typing import TypedDict

from belot.cast import CAST, FOR_PEOPLE, known_portrait
from belot.match_setup import Setup
from belot.names import name_problems, tidy_name, told_apart
from belot.record import Player, seats_of
from belot.room.messages import Presence, Seat, Traffic
from belot.seats import SEATS, seat_after

HOST_LINK = 0  # The host's own table is a guest like the others, on this link.
HOST_TOKEN = "host"  # Too short for any guest to send.
ABSENT = "?"  # and then a person's id: the token of one who has not rejoined since a reload


class Member(TypedDict):
    """A person, known by the token that their phone keeps. `asked` is the face that it wants."""

    token: str
    name: str
    portrait: str | None
    asked: str | None
    seat: Seat | None
    hasStandIn: bool
    hasLeft: bool


class Line(TypedDict):
    """A link to a phone. `token` is null until it has spoken. `heard` numbers its last message."""

    link: int
    token: str | None
    isUp: bool
    isAtTheTable: bool
    isReading: bool
    wantsAnother: str | None
    heard: int
    traffic: Traffic


class Room(TypedDict):
    """`match` is the id of the match in play, or null in the lobby. `number` counts the news.

    `usual` has the token of whoever last sat in each seat, on this evening or an earlier one.
    """

    number: int
    members: list[Member]
    lines: list[Line]
    usual: list[str | None]
    target: int
    rules: list[str]
    level: str
    match: str | None


def new_member(token: str, seat: int | None) -> Member:
    return Member(
        token=token, name="", portrait=None, asked=None, seat=seat, hasStandIn=False, hasLeft=False
    )


def member_with(room: Room, token: str | None) -> Member | None:
    return next((member for member in room["members"] if member["token"] == token), None)


def member_at(room: Room, seat: int | None) -> Member | None:
    seated = (member for member in room["members"] if member["seat"] is not None)
    return next((member for member in seated if member["seat"] == seat), None)


def host_seat(room: Room) -> int:
    return next(member["seat"] or 0 for member in room["members"] if member["token"] == HOST_TOKEN)


def line_of(room: Room, member: Member) -> Line | None:
    """Only one that is up."""
    lines = (line for line in room["lines"] if line["token"] == member["token"])
    return next((line for line in lines if line["isUp"]), None)


def is_here(room: Room, member: Member) -> bool:
    return (line := line_of(room, member)) is not None and line["isAtTheTable"]


def presence_at(room: Room, seat: int) -> Presence:
    member = member_at(room, seat)
    if member is None:
        return "here"
    if (line := line_of(room, member)) and line["isAtTheTable"]:
        return "reading" if line["isReading"] and room["match"] else "here"
    return "stand_in" if member["hasStandIn"] else "left" if member["hasLeft"] else "away"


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
    """People get their usual seats. Others get one that is nobody's, the host's partner's first."""
    usual = room["usual"]
    standing = [member for member in room["members"] if member["seat"] is None]
    for member in sorted(standing, key=lambda member: member["token"] not in usual):
        partner_first = (seat_after(host_seat(room), steps) for steps in (2, 1, 3))
        free = [seat for seat in partner_first if member_at(room, seat) is None]
        own = [seat for seat in free if usual[seat] == member["token"]]
        for seat in [*own, *(seat for seat in free if usual[seat] is None), *free][:1]:
            room = with_members(room, [{**member, "seat": seat}])
    return room


def with_seats_remembered(room: Room) -> Room:
    now = [member and member["token"] for member in (member_at(room, seat) for seat in SEATS)]
    now = [None if token and token.startswith(ABSENT) else token for token in now]
    before = [None if token in now else token for token in room["usual"]]
    return {**room, "usual": [token or other for token, other in zip(now, before, strict=True)]}


def swapped(room: Room, one: int, other: int) -> Room:
    places = {one: other, other: one}
    movers = filter(None, (member_at(room, seat) for seat in places))
    return with_members(room, [{**each, "seat": places[each["seat"] or 0]} for each in movers])


def faces_beside(room: Room, member: Member) -> list[str]:
    others = (other for other in room["members"] if other["token"] != member["token"])
    return sorted(other["portrait"] for other in others if other["portrait"])


def named(room: Room, member: Member, name: str, portrait: str | None) -> Member:
    """A name that is too long gives way to the seat's default. A face that is taken stays taken."""
    (problem,) = name_problems([name], [""])
    taken = faces_beside(room, member)
    asked = known_portrait(portrait)
    wanted = (None if asked == member["asked"] else asked, member["portrait"], asked)
    face = next(face for face in (*wanted, *FOR_PEOPLE, *CAST) if face and face not in taken)
    return {**member, "name": "" if problem else tidy_name(name), "portrait": face, "asked": asked}


def setup_of(room: Room) -> Setup:
    """The match that the lobby would start."""
    people = [member for member in room["members"] if member["seat"] is not None]
    names = told_apart([member["name"] for member in people])
    seated = {
        member["seat"]: Player(name, None, member["portrait"])
        for member, name in zip(people, names, strict=True)
    }
    players = [seated.get(seat, Player(bot=room["level"])) for seat in SEATS]
    return {"seats": seats_of(players), "target": room["target"], "rules": room["rules"]}
