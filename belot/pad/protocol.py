"""The score pad. A request's `pad` is that of the sheet from which its form was opened."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal, NotRequired, TypedDict

from belot.match_setup import Setup
from belot.matches.protocol import MatchStart
from belot.pad.declared import Worth
from belot.pad.draft import Draft
from belot.pad.editing import DraftTap
from belot.pad.pad import MAX_DEALS
from belot.table.common import Face, Seat, Seating

PadWarning = Literal["abandons", "undoesWin"]


class PadSetup(Setup):
    """`dealer` deals next."""

    dealer: Seat


class SetUpPad(MatchStart):
    """Changes the pad in hand, or starts a new one in its place."""

    pad: str | None
    isNew: bool
    isMeant: NotRequired[bool]
    setup: PadSetup


class OpenPad(TypedDict):
    """The pad in hand, or the one with this `key` in the history."""

    key: NotRequired[str | None]


class PadPlace(TypedDict):
    """`place` counts deals from 0. One past the last is a new deal."""

    pad: str
    place: Annotated[int, range(MAX_DEALS + 1)]


class DraftToCheck(PadPlace):
    """With no draft, the deal at that place is checked. A `tap` changes the draft first."""

    draft: Draft | None
    tap: NotRequired[DraftTap]


class PadChange(PadPlace):
    change: Draft | Literal["throw_in", "remove"]


class PadLine(TypedDict):
    """`scores` is null for a deal after the win, which does not count."""

    taker: int | None
    trump: str | None
    outcome: str
    winners: int | None
    bonuses: Sequence[str]
    scores: Sequence[int] | None


class WaitingPad(TypedDict):
    key: str
    started: int
    totals: Sequence[int]


class PadSheet(TypedDict):
    """`pad` changes with every change to it. `waiting` are the other unfinished pads."""

    pad: str
    key: str
    isInHand: bool
    waiting: Sequence[WaitingPad]
    started: int
    seating: Seating
    setup: PadSetup
    totals: Sequence[int]
    held: int
    winner: int | None
    notes: Sequence[str]
    canAdd: bool
    lines: Sequence[PadLine]


class DraftScore(TypedDict):
    """`rows` lead to the deal's score, which is the last of them."""

    outcome: str
    bonuses: Sequence[str]
    rows: Sequence[tuple[str, int, int]]


class DraftVerdict(TypedDict):
    """`problems` has a code by field. `cards` are those worth tapping, a row to a suit.

    A declaration may be worth any of `worths`, and a team's list has room for `mostDeclared`.
    """

    draft: Draft
    isBlank: bool
    problems: Mapping[str, str]
    won: Sequence[int] | None
    score: DraftScore | None
    cards: Sequence[Sequence[Face]]
    dealPoints: int
    worths: Sequence[Worth]
    mostDeclared: int
