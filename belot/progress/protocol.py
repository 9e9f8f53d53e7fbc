"""Judging in idle time, what it adds up to, and puzzles.

These requests carry their records as fields, so that the table's own stays the one last replayed.
"""

from collections.abc import Sequence
from typing import Annotated, Literal, NotRequired, TypedDict

from belot.coach.protocol import Judging
from belot.progress.choice import Judged
from belot.progress.puzzles import Day
from belot.table.protocol import Frame, Hint


class WeighRequest(TypedDict):
    """Asked with 1 round, then 2 and so on, until there is a verdict."""

    choice: str
    rounds: Annotated[int, range(201)]


class Weighed(TypedDict):
    choice: str
    verdict: Judged


class CountRequest(TypedDict):
    """What is new: the record of a match, a verdict, or neither. The saved match is the default."""

    match: str | None
    weighed: Weighed | None


class ReviewPlace(TypedDict):
    """Where a review opens. `judged` has it judge that step first."""

    deal: int
    seat: int
    step: int
    judged: NotRequired[Judging]


class NamedChoice(TypedDict):
    """A bid or a card, and its trick's number. A bid's is 0."""

    action: str
    trick: int


class Costly(TypedDict):
    """`count` mistakes lost `points` in all.

    The `worst` of them is at `place`. It is of this `kind`, and another choice was `better`.
    """

    count: int
    points: int
    worst: int
    place: ReviewPlace
    kind: str
    better: NamedChoice


class TurningPoint(TypedDict):
    """The deal from which the winners stayed ahead, or their best if they `ledThroughout`.

    `scores` are that deal's, with the winners' first.
    """

    number: int
    ledThroughout: bool
    scores: Sequence[int]
    place: ReviewPlace


class Reckoning(TypedDict):
    """`praised` is the best of the good choices. Each is null if none, and until all `isJudged`."""

    isJudged: bool
    costly: Costly | None
    praised: NamedChoice | None


class MatchReport(TypedDict):
    """`deal` is the last one to have finished. `isShared`: several people play on this phone."""

    isShared: bool
    deal: Reckoning | None  # null where a bot stood in
    match: Reckoning | None
    turningPoint: TurningPoint | None


class Count(TypedDict):
    """The `choice` to weigh next, and how many finished deals are `waiting` to be counted."""

    choice: str | None
    waiting: int
    report: MatchReport | None


class Loss(TypedDict):
    """Points lost a deal."""

    bids: float
    cards: float


class CostliestKind(TypedDict):
    kind: str
    points: float


class Trend(TypedDict):
    """Points lost a deal in the last `deals` deals, and in as many before them."""

    verdict: Literal["better", "steady", "worse"]
    deals: int
    now: float
    before: float


class Losses(TypedDict):
    """`lately` and `costliest` cover the last `latelyDeals` of the `deals` that are counted.

    `runs` are of `runLength` deals each, oldest first. A trend needs `needed` deals.
    """

    deals: int
    latelyDeals: int
    lately: Loss
    costliest: CostliestKind | None
    runLength: int
    runs: Sequence[Loss]
    needed: int
    trend: Trend | None


class LossesRequest(TypedDict):
    """`isEarlier` asks for the deals that the coach's previous measure priced."""

    isEarlier: NotRequired[bool]


class ScaleMark(TypedDict):
    """`who` is "you" or a level. `share` is of the greatest loss among them."""

    who: str
    lost: float
    share: float


class RankPicture(TypedDict):
    """`rank` is one of `ranks`, from 1, and waits for `dealsLeft` more deals. It follows the last
    `recentDeals`. The next comes at a loss of `toRise` per deal. `scale` has the best first.
    """

    rank: int | None
    ranks: int
    dealsLeft: int
    recentDeals: int
    toRise: float | None
    scale: Sequence[ScaleMark]


class PuzzleRequest(TypedDict):
    today: Day


class Question(TypedDict):
    """The player `lost` so many points here."""

    lost: int
    isAnswered: bool


class PuzzleFrame(Frame):
    puzzle: NotRequired[Question]


class PuzzleOutcome(TypedDict):
    """`made` is the match's choice. It comes back in `days`, or never if that is null."""

    isRight: bool
    answer: str
    lost: int
    made: str
    advice: Hint
    days: int | None
    hasNext: bool
