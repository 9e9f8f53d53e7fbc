"""The phone that runs the match. It takes a guest's move only for that guest's seat and turn."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from belot.cards import Card
from belot.errors import Refusal
from belot.record import Record
from belot.room import seats
from belot.room.game import RoomMatch
from belot.room.messages import (
    FROM_A_GUEST,
    NEXT_DEAL,
    OTHER_RELEASE,
    GuestMessage,
    Move,
    counted,
    position_of,
    read_message,
)
from belot.room.seats import ABSENT, HOST_LINK, HOST_TOKEN, Line, Member, Room
from belot.room.sitting import is_dealt_in, person_of, with_renamed
from belot.table.sitters import with_move_by

MAX_LINKS = 8


class Host(NamedTuple):
    room: Room
    record: Record | None  # None in the lobby

    @property
    def is_playing(self) -> bool:
        return self.record is not None and not self.record.is_over


class Reception(NamedTuple):
    """The host after a guest's message. `message` is None for one that was dropped."""

    host: Host
    message: GuestMessage | None = None
    is_another_release: bool = False


def link_changed(host: Host, link: int, state: str) -> Host:
    """`state` is "here", "away" or "closed". The page closes any link that has no line."""
    line = _line(host.room, link)
    lines = [other for other in host.room["lines"] if other is not line]
    if state != "closed" and len(lines) < MAX_LINKS:
        lines.append({**(line or _new_line(link)), "isUp": state == "here"})
    return host._replace(room={**host.room, "lines": lines})


def received(host: Host, link: int, text: str, now: int, deck: Sequence[Card]) -> Reception:
    """`deck` is shuffled, in case the guest asks for the next deal."""
    line = _line(host.room, link)
    if line is None:
        return Reception(host)
    line = {**line, "traffic": counted(line["traffic"], now)}
    host = host._replace(room=_with_line(host.room, line))
    if line["traffic"]["messages"] > FROM_A_GUEST.each_second:
        return Reception(host)
    try:
        message = read_message(text, GuestMessage, FROM_A_GUEST)
    except Refusal as refusal:
        if refusal.code != OTHER_RELEASE:
            return Reception(host)
        return Reception(link_changed(host, link, "closed"), is_another_release=True)
    token = HOST_TOKEN if link == HOST_LINK else message["token"]
    is_stale = message["number"] <= line["heard"] or line["token"] not in (None, token)
    if is_stale or token.startswith(ABSENT):
        return Reception(host)
    room, record = _recognised(host, token), host.record
    known = seats.member_with(room, token)
    room, member = _with_message(room, line, token, message)
    if record and known and member["seat"] is not None and member["name"] != known["name"]:
        record = with_renamed(record, member["seat"], member["name"])
    host = Host(room, record and _after_move(record, member["seat"], message["move"], deck))
    is_leaving = message["isLeaving"] and link != HOST_LINK
    return Reception(
        link_changed(host, link, "closed") if is_leaving else host, {**message, "token": token}
    )


def is_step_due(host: Host) -> bool:
    """Whether the next move needs no person: a bot's, a stand-in's, or one of the eighth trick."""
    return host.record is not None and _game(host.room, host.record).is_step_due()


def stepped(host: Host) -> Host:
    if host.record is None or not is_step_due(host):
        return host
    return host._replace(record=_game(host.room, host.record).step().record)


def _game(room: Room, record: Record) -> RoomMatch:
    """A bot also plays out the deal for one who waits for the next."""
    covered = [
        seat
        for seat in record.people
        if not (member := seats.member_at(room, seat))
        or member["hasStandIn"]
        or not is_dealt_in(record, seat)
    ]
    return RoomMatch(record, stand_ins=dict.fromkeys(covered, room["level"]))


def _new_line(link: int) -> Line:
    return {
        "link": link,
        "token": None,
        "isUp": True,
        "isAtTheTable": False,
        "isReading": False,
        "wantsAnother": None,
        "heard": 0,
        "traffic": {"second": 0, "messages": 0},
    }


def _line(room: Room, link: int) -> Line | None:
    return next((line for line in room["lines"] if line["link"] == link), None)


def _with_line(room: Room, line: Line) -> Room:
    """It replaces any other with its token: a phone that has reloaded leaves a dead link behind."""
    others = [
        other
        for other in room["lines"]
        if other["link"] != line["link"] and not (line["token"] and other["token"] == line["token"])
    ]
    return {**room, "lines": [*others, line]}


def _recognised(host: Host, token: str) -> Room:
    """After the host's reload, a person is known only by the record until their phone rejoins."""
    room = host.room
    absent = ABSENT + person_of(token, room["match"] or "")
    members: list[Member] = [
        {**member, "token": token} if member["token"] == absent else member
        for member in room["members"]
    ]
    return {**room, "members": members}


def _with_message(room: Room, line: Line, token: str, said: GuestMessage) -> tuple[Room, Member]:
    line = {
        **line,
        "token": token,
        "heard": said["number"],
        "isAtTheTable": said["isAtTheTable"],
        "isReading": said["isReading"],
        "wantsAnother": said["wantsAnother"],
    }
    member = seats.member_with(room, token) or seats.new_member(token, None)
    member = {
        **seats.named(room, member, said["name"], said["portrait"]),
        "hasLeft": said["isLeaving"],
    }
    return seats.with_members(_with_line(room, line), [member]), member


def _after_move(
    record: Record, seat: int | None, move: Move | None, deck: Sequence[Card]
) -> Record:
    if seat is None or move is None or move["at"] != position_of(record) or record.is_over:
        return record
    deal, action = record.deal, move["action"]
    if deal.to_act is None and action == NEXT_DEAL:
        return replace(record, match=record.match.deal(deck))
    if deal.to_act == seat and is_dealt_in(record, seat) and action in deal.legal_actions():
        return replace(with_move_by(record, seat), match=record.match.apply(action))
    return record
