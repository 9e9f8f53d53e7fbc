"""What the host tells each phone, and when."""

from collections.abc import Callable, Iterable

from belot.json_text import write_json
from belot.record import seats_of
from belot.room import seats
from belot.room.host import Host
from belot.room.messages import PROTOCOL, Farewell, HostMessage, KnownMatch, Place, Presence
from belot.room.seats import Line, Member
from belot.room.sitting import dealt_in, is_dealt_in, person_of
from belot.room.telling import open_deal, public_record
from belot.seats import SEATS
from belot.table.sitters import sitters_in

EndingFor = Callable[[str], KnownMatch | None]  # by token


def settled(before: Host, after: Host, *, is_news: bool = False) -> Host:
    """Its number goes up if anything that the phones can see has changed."""
    room = seats.with_seats_remembered(seats.settled(after.room))
    host = Host(room, after.record and dealt_in(after.record))
    is_news = is_news or host.record is not before.record or _as_seen(host) != _as_seen(before)
    return host._replace(room={**room, "number": room["number"] + is_news})


def messages_to(
    lines: Iterable[Line], host: Host, ending_for: EndingFor, farewell: Farewell | None = None
) -> list[tuple[int, str]]:
    room, record = host
    linked = [(line, it) for line in lines if (it := seats.member_with(room, line["token"]))]
    if not linked:
        return []
    setup, public = seats.setup_of(room), public_record(record) if record else ""
    if record:
        setup["seats"] = seats_of(record.players)
    messages = []
    for line, member in linked:
        place = _place_of(host, member)
        seat = member["seat"] if place == "seated" else None
        message = HostMessage(
            protocol=PROTOCOL,
            number=room["number"],
            setup=setup,
            presence=_presence(host),
            host=seats.host_seat(room),
            seat=member["seat"],
            place=place,
            face=(member["asked"], member["portrait"]),
            takenFaces=seats.faces_beside(room, member),
            isPlaying=host.is_playing,
            wantAnother=_want_another(host),
            farewell=farewell,
            match=KnownMatch(seat=seat, record=public, deal=open_deal(record.deal, seat))
            if record
            else None,
            ended=ending_for(member["token"]),
        )
        messages.append((line["link"], write_json(message)))
    return messages


def _place_of(host: Host, member: Member) -> Place:
    record, seat = host.record, member["seat"]
    if seat is not None:
        return "seated" if record is None or is_dealt_in(record, seat) else "next_deal"
    sat = [sitter["person"] for sitter in sitters_in(record)] if record else []
    return "replaced" if record and person_of(member["token"], record.id) in sat else "waiting"


def _presence(host: Host) -> list[Presence]:
    room, record = host
    waiting = [seat for seat in record.people if not is_dealt_in(record, seat)] if record else []
    return ["next_deal" if seat in waiting else seats.presence_at(room, seat) for seat in SEATS]


def _want_another(host: Host) -> list[int]:
    room = host.room
    eager = [
        line["token"] for line in room["lines"] if line["wantsAnother"] == (room["match"] or "")
    ]
    return [seat for seat in SEATS if (it := seats.member_at(room, seat)) and it["token"] in eager]


def _as_seen(host: Host) -> object:
    room = host.room
    terms = room["target"], room["rules"], room["level"]
    return room["members"], _presence(host), _want_another(host), terms
