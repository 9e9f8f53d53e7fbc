"""Finished matches: the archive's rows, one match, and the statistics."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal, NotRequired, TypedDict

from belot.history.entry import Part
from belot.history.record_book import Achieved, RecordKind
from belot.record import SeatChoice
from belot.table.common import Face, Seating
from belot.table.protocol import DealLine


class ArchiveKey(TypedDict):
    key: str


class ArchiveKeys(TypedDict):
    keys: Sequence[str]


class MatchLine(TypedDict):
    """`level` is the opponents', or null when people shared the phone.

    `part` is null unless this phone's person missed some deals of a match across phones.
    """

    seating: Seating
    started: int
    target: int
    totals: Sequence[int]
    winner: int
    verdict: Literal["won", "lost", "teamWon"]
    hasTrophy: bool
    level: str | None
    assisted: bool
    isPad: bool
    part: Part | None


class PastMatch(TypedDict):
    match: MatchLine
    deals: Sequence[DealLine]


class PastDeal(TypedDict):
    """`deal` counts from 0."""

    deal: int


class DealtHand(TypedDict):
    seat: int
    isTaker: bool
    cards: Sequence[Face]


class Recount(TypedDict):
    """If the page knows how many `matches` there are, a tally of another number starts again."""

    matches: NotRequired[int]


class Ratio(TypedDict):
    """`share` is from 0 to 1, or null for none out of none."""

    count: int
    of: int
    share: float | None


class LevelWins(Ratio):
    level: str
    assisted: int


class ContractsMade(Ratio):
    takers: str
    side: Literal["ours", "theirs"]


class GaugeMark(TypedDict):
    """`at` is a percentage of the gauge's width."""

    who: Literal["you", "partner", "opponents"]
    at: float


class LuckGauge(TypedDict):
    """The range of chance as percentages of the width, and the marks in the order of drawing."""

    chanceStart: float
    chanceWidth: float
    marks: Sequence[GaugeMark]


class RankLuck(Ratio):
    """`card` stands for the rank. `seats` has the count of each role."""

    rank: str
    card: str
    verdict: Literal["few", "usual", "many"]
    seats: Mapping[str, int]
    gauge: LuckGauge


class Luck(TypedDict):
    deals: int
    confidence: float
    low: int
    high: int
    verdict: Literal["usual", "unusual"]
    ranks: Sequence[RankLuck]


class Statistics(TypedDict):
    """`together` counts the matches that are left out because people shared the phone."""

    wins: Ratio
    together: int
    levels: Sequence[LevelWins]
    contracts: Sequence[ContractsMade]
    luck: Luck


class RecordLine(TypedDict):
    kind: RecordKind
    achieved: Achieved | None


class Records(TypedDict):
    """As of the first so many `matches`. Ask again until it `isCounted`."""

    lines: Sequence[RecordLine]
    matches: int
    isCounted: bool


class HeadToHeadRequest(TypedDict):
    seats: Annotated[list[SeatChoice], range(4, 5)]


class Rival(TypedDict):
    """`names` are the team's people. A team of two bots has none."""

    names: Sequence[str]
    wins: int


class HeadToHead(TypedDict):
    """`teams` is by the teams' numbers. Until it `isCounted`, "count_history" has more to do."""

    teams: Sequence[Rival]
    matches: int
    isCounted: bool
