"""Each on their own phone. The page carries `room` and `guest` from one request to the next."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from belot.match_setup import Setup
from belot.matches.protocol import MatchStart
from belot.room.guest import Guest
from belot.room.messages import Farewell, Move, Place, Presence
from belot.room.seats import Room
from belot.table.common import Random, Seat, Seating


class Opening(TypedDict):
    """The settings' setup."""

    setup: NotRequired[object]


class HostOpening(Opening):
    """If it `resumes`, an unfinished match across phones goes on. Otherwise that stays saved."""

    resumes: bool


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
    """What becomes of the seat of a bot, or of a guest who is not here."""

    seat: Seat
    change: SeatChange


class OnePhone(InRoom):
    """`toBots` are the seats that the host has chosen to give to bots."""

    toBots: list[Seat]


class Closing(InRoom):
    why: Farewell


class RoomStart(InRoom, MatchStart):
    """The lobby's match, or a rematch."""


class Hosting(InRoom):
    """`messages` go out by link, and then any link that is not in `links` is closed.

    `changes` holds what the host may do about each seat. `newcomer` is the name of one with none.
    The table `awaitsGuests` in a lobby with a free seat, and while some seats are `absent`. It
    `hasSeatToGive` whenever a phone that paired now might get one, as a bot's. Those who are
    `cutOff` are awaited and have no link, so they may have to pair again.
    """

    messages: Sequence[tuple[int, str]]
    links: Sequence[int]
    isPlaying: bool
    isStepDue: bool
    canStart: bool
    awaitsGuests: bool
    hasSeatToGive: bool
    absent: Sequence[int]
    cutOff: Sequence[int]
    metAnotherRelease: bool
    level: str
    changes: Sequence[Sequence[SeatChange]]
    newcomer: str | None


class Arrival(Opening, Random):
    """The first request on each new link."""


class GuestChanges(TypedDict):
    """Whatever has changed. With nothing, the last message is repeated."""

    guest: Guest
    name: NotRequired[str]
    portrait: NotRequired[str]
    isAtTheTable: NotRequired[bool]
    isReading: NotRequired[bool]
    wantsAnother: NotRequired[bool]
    isLeaving: NotRequired[bool]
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
    """Who is in the room. `seat` is this phone's, or null while it has none.

    `toAct` is whose turn it is, which a reader of the last score sheet cannot see.
    """

    seating: Seating
    setup: Setup
    preset: str
    presence: Sequence[Presence]
    host: int
    seat: int | None
    place: Place
    portrait: str | None
    takenFaces: Sequence[str]
    isPlaying: bool
    toAct: int | None
    wantAnother: Sequence[int]
    farewell: Farewell | None


class HostUpdate(TypedDict):
    """`lobby` is null if there is nothing new. `record` holds the match's finished deals.
    It is null with no seat, and `hasTable` says whether there is a match to show at all.

    If a match `hasEnded`, it waits for the archive. `problem` is an error's code.
    """

    guest: Guest
    lobby: Lobby | None
    record: str | None
    hasTable: bool
    hasEnded: bool
    problem: Literal["room_message", "room_release"] | None
