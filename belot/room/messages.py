"""What the phones say to each other. Each message is its sender's whole state.

So one that is lost, late or repeated does no harm: the newest says everything.
"""

from typing import Annotated, Literal, NamedTuple, TypedDict, TypeVar

from belot.declarations import Kind
from belot.errors import Refusal
from belot.json_text import read_json
from belot.match_setup import Setup
from belot.record import Record
from belot.shapes import checked

PROTOCOL = 3  # Goes up whenever an older release would misread a message, or play by other rules.
UNREADABLE = "room_message"
OTHER_RELEASE = "room_release"
NEXT_DEAL = "next_deal"
TOKEN_LENGTH = 32

Seat = Annotated[int, range(4)]
_Count = Annotated[int, range(2**31)]
_Message = TypeVar("_Message")
Presence = Literal["here", "reading", "away", "left", "stand_in", "next_deal"]
# A phone's own place. One whose seat comes with the "next_deal" has seen another hand of this one.
Place = Literal["seated", "next_deal", "replaced", "waiting"]
# Why the host is ending the evening.
Farewell = Literal["closed", "one_phone", "other_match"]


class Limits(NamedTuple):
    characters: int
    each_second: int


FROM_A_GUEST = Limits(characters=1_000, each_second=20)
FROM_THE_HOST = Limits(characters=60_000, each_second=40)


class Position(TypedDict):
    """How far a match has come."""

    match: str
    deals: int
    actions: int


class Move(TypedDict):
    """A bid, a card or NEXT_DEAL. It counts only `at` the position that it was chosen in."""

    at: Position
    action: str


class GuestMessage(TypedDict):
    """From a guest. `seen` is the last news that it read, and `kept` the last match it stored.

    It `isReading` a score sheet. `wantsAnother` is the id of the match that it would play again.
    """

    protocol: int
    number: _Count
    token: Annotated[str, range(TOKEN_LENGTH, TOKEN_LENGTH + 1)]
    name: str
    portrait: str | None
    isAtTheTable: bool
    isReading: bool
    wantsAnother: str | None
    isLeaving: bool
    seen: _Count
    kept: str | None
    move: Move | None


class OpenDeal(TypedDict):
    """What one seat knows of the deal in play."""

    hand: list[str]
    turned: str
    actions: list[str]
    belote: Seat | None
    declarations: Annotated[list[tuple[Seat, Kind, list[str]]], range(9)]


class KnownMatch(TypedDict):
    """A match as `seat` knows it. `record` holds only finished deals; a blank stands for `deal`.

    With no seat, it is what the whole table sees.
    """

    seat: Seat | None
    record: str
    deal: OpenDeal | None


class HostMessage(TypedDict):
    """From the host. `seat` is null for a guest with none. `ended` is due for its history.

    `face` is the portrait that the guest last asked for, and the one that it has. Other people in
    the room have the `takenFaces`.
    """

    protocol: int
    number: _Count
    setup: Setup
    presence: Annotated[list[Presence], range(4, 5)]
    host: Seat
    seat: Seat | None
    place: Place
    face: tuple[str | None, str | None]
    takenFaces: list[str]
    isPlaying: bool
    wantAnother: list[Seat]
    farewell: Farewell | None
    match: KnownMatch | None
    ended: KnownMatch | None


class _AnyMessage(TypedDict):
    protocol: int


class Traffic(TypedDict):
    """How many messages have come in this second."""

    second: int
    messages: int


def position_of(record: Record) -> Position:
    deals, actions = len(record.match.deals), len(record.deal.actions)
    return {"match": record.id, "deals": deals, "actions": actions}


def counted(traffic: Traffic, now: int) -> Traffic:
    """With one more message. `now` is in milliseconds."""
    second = now // 1000
    earlier = traffic["messages"] if traffic["second"] == second else 0
    return {"second": second, "messages": earlier + 1}


def read_message(text: str, shape: type[_Message], limits: Limits) -> _Message:
    """Raises Refusal: OTHER_RELEASE, or UNREADABLE with the bad field."""
    if len(text) > limits.characters:
        raise Refusal(UNREADABLE, field="size")
    fields = read_json(text, UNREADABLE)
    if checked(fields, _AnyMessage, UNREADABLE)["protocol"] != PROTOCOL:
        raise Refusal(OTHER_RELEASE)
    return checked(fields, shape, UNREADABLE)
