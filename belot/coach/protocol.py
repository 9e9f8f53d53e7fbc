"""The review of a finished deal, and the judging of its choices."""

from collections.abc import Sequence
from typing import Annotated, Literal, NotRequired, TypedDict

from belot.coach.praise import Praise
from belot.table.common import Face, Seat
from belot.table.protocol import Frame, Hint, Race, TableEvent, Why

# What a step is to the reviewed seat. Each "choice" is judged. So is a card that the "partner" was
# free to choose, if the player asks.
StepRole = Literal["opening", "choice", "forced", "partner", "other", "ending"]

# The first three are mistakes. A choice "seemsGivenAway" if there were too many layouts to try.
Grade = Literal[
    "givenAway",
    "seemsGivenAway",
    "mistake",
    "slight",
    "match",
    "hint",
    "call",
    "equal",
    "allEqual",
    "best",
]


# A hand needs the cards that it "fills" with: no others are left that it could hold.
HeldBecause = Literal["turned", "belote", "declared", "nobody_else", "fills"]
LackBecause = Literal[
    "not_followed", "not_trumped", "not_beaten", "no_belote", "run_ends", "elsewhere"
]


class Held(TypedDict):
    why: HeldBecause
    cards: Sequence[Face]


class Lack(TypedDict):
    """A whole suit; the trumps above a `card` that was "not_beaten"; or else just the `card`.

    `trick` is the one that showed it, counted from 1.
    """

    why: LackBecause
    suit: str
    card: str | None
    trick: int | None


class HiddenHand(TypedDict):
    seat: int
    cardsLeft: int
    holds: Sequence[Held]
    lacks: Sequence[Lack]


class Unseen(TypedDict):
    suit: str
    count: int


class Holdings(TypedDict):
    """What a seat can prove about the other hands. `unseen` has the trumps first."""

    unseen: Sequence[Unseen]
    hands: Sequence[HiddenHand]


class Instead(TypedDict):
    """Another action in place of the one that is shown at `step`."""

    step: int
    action: str


class ReviewRequest(TypedDict):
    """Without a `seat`, the first person is reviewed. With `instead`, the coach plays on."""

    deal: int
    seat: NotRequired[Seat]
    instead: NotRequired[Instead]


class ReviewStep(Frame):
    """The table after one more action, with all hands open. A full trick stays, and is `won`.

    `trickNumber` is 0 before the first card. A retry from here keeps `kept` actions.
    """

    hands: Sequence[Sequence[Face]]
    race: Race | None
    trickNumber: int
    won: TableEvent | None
    kept: int
    role: StepRole
    holdings: Holdings | None


class Cost(TypedDict):
    action: str
    points: int


class Finding(TypedDict):
    """The choice `made` at `step` is `points` short of the best. `costs` has the best first.

    For a mistake, `advice` is the better choice. Otherwise it explains the one that was made.
    Where the hint or the match excuses a choice, costs are counted from that choice instead.
    `equals` are the other choices that tie with it for the best.
    """

    step: int
    made: str
    points: int
    isMistake: bool
    grade: Grade
    advice: Hint
    costs: Sequence[Cost]
    equals: Sequence[str]
    praise: Praise | None


class Judging(TypedDict):
    """How far the judge has got. The page sends it back for as long as it is "working".

    `pending` holds the steps still to judge, of `total`; the first has had `rounds` rounds of work.
    `findings` are in the order of play, and `latest` is the mistake that the last round found.
    `costliest` is the step to show at the end: if there is a mistake, no finding costs more.
    """

    status: Literal["working", "found", "clean", "noChoices"]
    total: int
    pending: Annotated[Sequence[int], range(10)]
    rounds: Annotated[int, range(200)]
    findings: Sequence[Finding]
    latest: Finding | None
    costliest: int | None


class BetterLine(TypedDict):
    """The scores of the reviewed team and of the other: in the coach's line, and as played."""

    scores: Sequence[int]
    played: Sequence[int]
    isBetter: bool


class Review(TypedDict):
    """Step n shows the table after n actions. `judging` is where the judge starts."""

    seat: int
    people: Sequence[int]
    opponents: Sequence[int]
    steps: Sequence[ReviewStep]
    judging: Judging
    why: Why
    line: BetterLine | None
    mayShare: bool


class JudgeRequest(TypedDict):
    deal: int
    judging: Judging


class ExplainRequest(TypedDict):
    """Asked with 1 round, then 2 and so on, until there is an answer."""

    deal: int
    step: int
    rounds: Annotated[int, range(201)]
