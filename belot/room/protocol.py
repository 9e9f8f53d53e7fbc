"""Each on their own phone. The page carries `room` and `guest` from one request to the next."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from belot.match_setup import Setup
from belot.matches.protocol import MatchStart
from belot.room.guest import Guest
from belot.room.messages import Move, Presence
from belot.room.seats import Room
from belot.table.common import Random, Seat, Seating


class Opening(TypedDict):
    """The settings' setup."""

    setup: NotRequired[object]


class InRoom(TypedDict):
    room: Room


class LinkChange(InRoom):
    link: int
    state: Literal["here", "away", "closed"]


class FromGuest(InRoom, Random):
    link: int
    text: str
    now: int


class Arrangement(InRoom):
    """Changes to the next match. `swap` is two seats."""

    swap: NotRequired[tuple[Seat, Seat]]
    target: NotRequired[int]
    rules: NotRequired[list[str]]
    level: NotRequired[str]
    isAbandoned: NotRequired[bool]


SeatChange = Literal["stand_in", "wait", "newcomer", "remove"]


class SeatDecision(InRoom):
    """What becomes of the seat of a guest who is away."""

    seat: Seat
    change: SeatChange


class RoomStart(InRoom, MatchStart):
    """The lobby's match, or a rematch."""


class Hosting(InRoom):
    """`messages` go out by link, and then any link that is not in `links` is closed.

    `changes` holds what the host may do about each seat. `newcomer` is the name of one with none.
    """

    messages: Sequence[tuple[int, str]]
    links: Sequence[int]
    isPlaying: bool
    isStepDue: bool
    canStart: bool
    awaitsGuests: bool
    metAnotherRelease: bool
    level: str
    changes: Sequence[Sequence[SeatChange]]
    newcomer: str | None


class Arrival(Opening, Random):
    """The first request on each new link."""


class GuestChanges(TypedDict):
    """Whatever has changed. With nothing, the last wish is repeated."""

    guest: Guest
    name: NotRequired[str]
    portrait: NotRequired[str]
    isAtTheTable: NotRequired[bool]
    move: NotRequired[Move]


class GuestUpdate(TypedDict):
    guest: Guest
    message: str
    name: str
    isNameTooLong: bool


class FromHost(TypedDict):
    guest: Guest
    text: str
    now: int


class Lobby(TypedDict):
    """Who is in the room. `seat` is this phone's, or null while it has none."""

    seating: Seating
    setup: Setup
    preset: str
    presence: Sequence[Presence]
    host: int
    seat: int | None
    isPlaying: bool


class HostUpdate(TypedDict):
    """`lobby` is null if there is nothing new. `record` holds the match's finished deals.

    If a match `hasEnded`, it waits for the archive. `problem` is an error's code.
    """

    guest: Guest
    lobby: Lobby | None
    record: str | None
    hasEnded: bool
    problem: Literal["room_message", "room_release"] | None
