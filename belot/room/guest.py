"""A phone at the table. It believes the host only as far as the rules bear it out."""

from typing import Annotated, NamedTuple, TypedDict

from belot.cast import known_portrait
from belot.errors import Refusal
from belot.json_text import write_json
from belot.match_setup import Setup, checked_setup
from belot.names import MAX_NAME_CODE_POINTS
from belot.record import Record
from belot.room.messages import (
    FROM_THE_HOST,
    PROTOCOL,
    TOKEN_LENGTH,
    UNREADABLE,
    GuestMessage,
    HostMessage,
    Position,
    Traffic,
    counted,
    position_of,
    read_message,
)
from belot.room.seats import HOST_TOKEN
from belot.room.telling import finished_part, known_match
from belot.store.document import Document, Salvage


class Guest(TypedDict):
    """`said` is the last message that it sent. `at` is where the host last said that the match is.

    `company` changes with who sits where, and with which hand this phone may see.
    """

    said: GuestMessage
    at: Position | None
    company: str
    traffic: Traffic


class Received(NamedTuple):
    guest: Guest
    news: HostMessage | None = None  # None if there is nothing new
    match: Record | None = None
    ended: Record | None = None  # not yet stored
    problem: str | None = None


class Identity(NamedTuple):
    """What this phone joins tables with. A new token loses only the seat, which a host can give."""

    token: str = ""
    name: str = ""
    portrait: str | None = None


def _read_identity(text: str, salvage: Salvage) -> Identity:
    stored, token = salvage.opened(text), Annotated[str, range(TOKEN_LENGTH, TOKEN_LENGTH + 1)]
    return Identity(
        token=salvage.value(stored.get("token"), token, ""),
        name=salvage.value(stored.get("name"), str, "")[:MAX_NAME_CODE_POINTS],
        portrait=known_portrait(stored.get("portrait")),
    )


IDENTITY = Document(
    key="room-guest",
    version=1,
    most_characters=10_000,
    empty=Identity(),
    read=_read_identity,
    makes_way=True,
    write=lambda identity: write_json({"version": 1, **identity._asdict()}),
)


def arrived(kept: Identity, setup: Setup, random: bytes) -> Guest:
    """With the token and the name that this phone last used, or else a new one and the setup's."""
    person = next(seat for seat in setup["seats"] if seat["bot"] is None)
    token, name, portrait = kept
    if kept == IDENTITY.empty:
        name, portrait = person["name"], person.get("portrait")
    said: GuestMessage = {
        "protocol": PROTOCOL,
        "number": 0,
        "token": token or random.hex()[:TOKEN_LENGTH],
        "name": name[:MAX_NAME_CODE_POINTS],
        "portrait": portrait,
        "isAtTheTable": True,
        "isReading": False,
        "wantsAnother": None,
        "isLeaving": False,
        "seen": 0,
        "kept": None,
        "move": None,
    }
    return {"said": said, "at": None, "company": "", "traffic": {"second": 0, "messages": 0}}


def identity_of(guest: Guest) -> Identity:
    said = guest["said"]
    return Identity(said["token"], said["name"], said["portrait"])


def saying(guest: Guest, said: GuestMessage) -> tuple[Guest, str]:
    """The guest after sending `said`, and the message. A move is repeated until it has counted."""
    said = {**said, "number": said["number"] + 1, "name": said["name"][:MAX_NAME_CODE_POINTS]}
    return {**guest, "said": said}, write_json(said)


def heard(guest: Guest, text: str, now: int) -> Received:
    guest = {**guest, "traffic": counted(guest["traffic"], now)}
    if guest["traffic"]["messages"] > FROM_THE_HOST.each_second:
        return Received(guest)
    try:
        news = read_message(text, HostMessage, FROM_THE_HOST)
        return _read(guest, news) if news["number"] > guest["said"]["seen"] else Received(guest)
    except Refusal as refusal:
        return Received(guest, problem=refusal.code)


def _read(guest: Guest, news: HostMessage) -> Received:
    news = {**news, "setup": checked_setup(news["setup"], UNREADABLE)}
    told, ending, said = news["match"], news["ended"], guest["said"]
    token = HOST_TOKEN if news["seat"] == news["host"] else said["token"]
    match = known_match(told, token) if told else None
    ended = finished_part(ending["record"], ending["seat"], token) if ending else None
    is_misplaced = told and told["seat"] != (news["seat"] if news["place"] == "seated" else None)
    if is_misplaced or (ended and not (ended.is_over and ended.own_seat is not None)):
        raise Refusal(UNREADABLE, field="match")
    at, move = position_of(match) if match else None, said["move"]
    is_unstored = ended is not None and ended.id != said["kept"]
    asked, given = news["face"]
    said = {
        **said,
        "portrait": known_portrait(given) if asked == said["portrait"] else said["portrait"],
        "seen": news["number"],
        "kept": ended.id if ended else said["kept"],
        "move": move if move and move["at"] == at else None,
    }
    company = write_json([news["setup"]["seats"], told and told["seat"]])
    guest = {**guest, "said": said, "at": at, "company": company}
    return Received(guest, news, match, ended if is_unstored else None)
