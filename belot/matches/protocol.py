"""What comes before a match: the choices on offer, and the ways to start one."""

from collections.abc import Mapping, Sequence
from typing import Annotated, NotRequired, TypedDict

from belot.match_setup import Setup
from belot.record import SeatChoice, Time
from belot.table.common import Called, DefaultNames, Random, Seat, Seating

_FOUR = range(4, 5)


class StoredSetup(TypedDict):
    """Whatever the settings hold as their setup, unread by the page."""

    stored: NotRequired[object]


class SetupVerdict(TypedDict):
    """`nameProblems` has a code or null for each seat. `preset` is the one that the rules match.

    `level` is the one that all the bots have, if they have one. `seats` have their names tidied.
    """

    seats: Sequence[SeatChoice]
    portraits: Sequence[str]
    called: Sequence[Called]
    level: str | None
    isShared: bool
    nameProblems: Sequence[str | None]
    hasPerson: bool
    preset: str
    canStart: bool


class SetupOptions(TypedDict):
    """Everything that New match offers, and the setup that it opens with."""

    targets: Sequence[int]
    levels: Sequence[str]
    cast: Sequence[str]
    rules: Sequence[str]
    presets: Mapping[str, Sequence[str]]
    teams: Sequence[Sequence[int]]
    maxNameLength: int
    setup: Setup
    verdict: SetupVerdict


class GroupOptions(SetupOptions):
    """The same for one shared phone. `level` is for a bot that takes a seat."""

    level: str


class OptionsRequest(StoredSetup):
    defaultNames: NotRequired[DefaultNames]


class GroupRequest(OptionsRequest):
    """`group` is whatever the settings hold under that name."""

    group: NotRequired[object]


class CheckSetupRequest(TypedDict):
    """With `unnamedLevel` the names decide who is a person, and bots of that level fill in."""

    unnamedLevel: NotRequired[str]
    seats: Annotated[list[SeatChoice], _FOUR]
    rules: list[str]
    defaultNames: DefaultNames


class OwnSeat(TypedDict):
    """A person's seat in the saved match."""

    seat: Seat


class FaceChange(OwnSeat):
    portrait: str
    group: NotRequired[object]


class FreeSeat(TypedDict):
    seat: Seat
    partner: Seat


class Vacancies(TypedDict):
    seating: Seating
    seats: list[FreeSeat]
    maxNameLength: int


class Latecomer(TypedDict):
    seat: Seat
    name: str
    defaultNames: DefaultNames


class MatchStart(Random):
    """`now` is in milliseconds since 1970. `abandoning` is the id of a match that may be lost."""

    now: Time
    abandoning: NotRequired[str | None]
    defaultNames: NotRequired[DefaultNames]


class NewMatchRequest(MatchStart, Setup):
    """A match exactly as it is set up here."""


class QuickPlayRequest(MatchStart, StoredSetup):
    """A match like the last one that was set up, for one person."""
