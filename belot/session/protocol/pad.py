"""The score pad. The page stores a pad's text unread, and sends it with each request."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal, NotRequired, TypedDict

from belot.history.entry import ArchiveEntry
from belot.match_setup import Setup
from belot.pad.draft import Draft
from belot.pad.pad import MAX_DEALS
from belot.session.protocol.common import Face, Seat, Seating
from belot.session.protocol.setup import MatchStart


class PadSetup(Setup):
    """`dealer` deals next."""

    dealer: Seat


class SetUpPad(MatchStart):
    """Changes `pad`, or starts a new one."""

    pad: str | None
    setup: PadSetup


class OpenPad(TypedDict):
    """`archived` is the archive's copy. The later of the two is opened."""

    pad: str
    archived: NotRequired[str]


class PadPlace(TypedDict):
    """`place` counts deals from 0. One past the last is a new deal."""

    pad: str
    place: Annotated[int, range(MAX_DEALS + 1)]


class DraftToCheck(PadPlace):
    """With no draft, the deal at that place is checked."""

    draft: Draft | None


class PadChange(PadPlace):
    change: Draft | Literal["throw_in", "remove"]


class PadLine(TypedDict):
    """`scores` is null for a deal after the win, which does not count."""

    taker: int | None
    trump: str | None
    outcome: str
    winners: int | None
    hasBelote: bool
    scores: Sequence[int] | None


class PadSheet(TypedDict):
    """`entry` is what the archive should hold under `key`: nothing until the match is won."""

    text: str
    key: str
    entry: ArchiveEntry | None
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
    rows: Sequence[tuple[str, int, int]]


class DraftVerdict(TypedDict):
    """`problems` has a code by field. `cards` are those worth tapping, a row to a suit."""

    draft: Draft
    problems: Mapping[str, str]
    won: Sequence[int] | None
    score: DraftScore | None
    cards: Sequence[Sequence[Face]]
    dealPoints: int
