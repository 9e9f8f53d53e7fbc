"""The phone that runs the match. It acts on a guest's wish only for that guest's seat and turn."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from belot.cards import Card
from belot.errors import Refusal
from belot.json_text import write_json
from belot.record import Record, seats_of
from belot.room import seats
from belot.room.game import RoomMatch
from belot.room.messages import (
    FROM_A_GUEST,
    NEXT_DEAL,
    OTHER_RELEASE,
    PROTOCOL,
    GuestMessage,
    HostMessage,
    Move,
    counted,
    position_of,
    read_message,
)
from belot.room.seats import HOST_LINK, HOST_TOKEN, Line, Member, Room
from belot.room.telling import open_deal, public_record
from belot.seats import SEATS

MAX_LINKS = 8


class Host(NamedTuple):
    room: Room
    record: Record | None  # None in the lobby

    @property
    def is_playing(self) -> bool:
        return self.record is not None and not self.record.is_over


class Outbox(NamedTuple):
    """The host after something has happened, and what it must now send, by link."""

    host: Host
    messages: Sequence[tuple[int, str]] = ()
    met_another_release: bool = False


def link_changed(host: Host, link: int, state: str) -> Outbox:
    """`state` is "here", "away" or "closed". The page closes any link that has no line."""
    line = _line(host.room, link)
    lines = [other for other in host.room["lines"] if other is not line]
    if state != "closed" and len(lines) < MAX_LINKS:
        lines.append({**(line or _new_line(link)), "isUp": state == "here"})
    return announced(host, Host({**host.room, "lines": lines}, host.record))


def heard(host: Host, link: int, text: str, now: int, deck: Sequence[Card]) -> Outbox:
    """`deck` is shuffled, in case the wish is for the next deal."""
    line = _line(host.room, link)
    if line is None:
        return Outbox(host)
    line = {**line, "traffic": counted(line["traffic"], now)}
    host = host._replace(room=_with_line(host.room, line))
    if line["traffic"]["messages"] > FROM_A_GUEST.each_second:
        return Outbox(host)
    try:
        wish = read_message(text, GuestMessage, FROM_A_GUEST)
    except Refusal as refusal:
        if refusal.code != OTHER_RELEASE:
            return Outbox(host)
        post = link_changed(host, link, "closed")
        return Outbox(post.host, [*post.messages, (link, write_json({"protocol": PROTOCOL}))], True)
    token = HOST_TOKEN if link == HOST_LINK else wish["token"]
    if wish["number"] <= line["heard"] or line["token"] not in (None, token):
        return Outbox(host)
    room, member = _with_wish(host.room, line, token, wish)
    record = host.record and _after_move(host.record, member["seat"], wish["move"], deck)
    is_behind = wish["seen"] != room["number"]
    return announced(host, Host(room, record), also_to=link if is_behind else None)


def is_step_due(host: Host) -> bool:
    """Whether the next move needs no person: a bot's, a stand-in's, or one of the eighth trick."""
    return host.record is not None and _game(host.room, host.record).is_step_due()


def stepped(host: Host) -> Host:
    if host.record is None or not is_step_due(host):
        return host
    return host._replace(record=_game(host.room, host.record).step().record)


def announced(before: Host, after: Host, also_to: int | None = None) -> Outbox:
    """Tells every phone, if anything that they can see has changed."""
    room, record = seats.settled(after.room), after.record
    if record and record.is_over and record is not before.record:
        room = with_ending(room, record)
    if record is before.record and _as_seen(room) == _as_seen(before.room):
        lines = [line for line in room["lines"] if line["link"] == also_to]
    else:
        room = {**room, "number": room["number"] + 1}
        lines = [line for line in room["lines"] if line["isUp"] or line["link"] == also_to]
    host = Host(room, record)
    return Outbox(host, _messages(host, lines) if lines else ())


def with_ending(room: Room, record: Record) -> Room:
    """Kept until each guest has it, even one who is away until the rematch has begun."""
    guests = (member for member in room["members"] if member["token"] != HOST_TOKEN)
    owed = {guest["token"]: guest["seat"] for guest in guests if guest["seat"] is not None}
    return {**room, "ended": {"match": record.id, "record": public_record(record), "owed": owed}}


def _game(room: Room, record: Record) -> RoomMatch:
    members = {seat: seats.member_at(room, seat) for seat in record.people}
    away = [seat for seat, member in members.items() if member is None or member["hasStandIn"]]
    return RoomMatch(record, stand_ins=dict.fromkeys(away, room["level"]))


def _new_line(link: int) -> Line:
    return {
        "link": link,
        "token": None,
        "isUp": True,
        "isAtTheTable": False,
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


def _with_wish(room: Room, line: Line, token: str, wish: GuestMessage) -> tuple[Room, Member]:
    at_the_table = wish["isAtTheTable"]
    line = {**line, "token": token, "heard": wish["number"], "isAtTheTable": at_the_table}
    member = seats.member_with(room, token) or seats.new_member(token, None)
    member = seats.named(member, wish["name"], wish["portrait"])
    room = seats.with_members(_with_line(room, line), [member])
    ended = room["ended"]
    if ended and wish["kept"] == ended["match"]:
        owed = {other: seat for other, seat in ended["owed"].items() if other != token}
        room = {**room, "ended": {**ended, "owed": owed} if owed else None}
    return room, member


def _after_move(
    record: Record, seat: int | None, move: Move | None, deck: Sequence[Card]
) -> Record:
    if seat is None or move is None or move["at"] != position_of(record) or record.is_over:
        return record
    deal, action = record.deal, move["action"]
    if deal.to_act is None and action == NEXT_DEAL:
        return replace(record, match=record.match.deal(deck))
    if deal.to_act == seat and action in deal.legal_actions():
        return replace(record, match=record.match.apply(action))
    return record


def _as_seen(room: Room) -> object:
    presence = [seats.presence_at(room, seat) for seat in SEATS]
    return room["members"], presence, room["target"], room["rules"], room["level"]


def _messages(host: Host, lines: list[Line]) -> list[tuple[int, str]]:
    room, record = host
    setup, ended = seats.setup_of(room), room["ended"]
    if record:
        setup["seats"] = seats_of(record.players)
    public = public_record(record) if record else ""
    messages = []
    for line in lines:
        member = seats.member_with(room, line["token"])
        if member is None:
            continue
        seat = member["seat"]
        news: HostMessage = {
            "protocol": PROTOCOL,
            "number": room["number"],
            "setup": setup,
            "presence": [seats.presence_at(room, each) for each in SEATS],
            "host": seats.host_seat(room),
            "seat": seat,
            "isPlaying": host.is_playing,
            "match": None,
            "ended": None,
        }
        if record and seat is not None:
            news["match"] = {"seat": seat, "record": public, "deal": open_deal(record.deal, seat)}
        if ended and member["token"] in ended["owed"]:
            own_seat = ended["owed"][member["token"]]
            news["ended"] = {"seat": own_seat, "record": ended["record"], "deal": None}
        messages.append((line["link"], write_json(news)))
    return messages
