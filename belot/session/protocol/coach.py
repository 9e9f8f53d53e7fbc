"""The review of a finished deal, the judging of its cards, and playing it again."""

from collections.abc import Sequence
from typing import Annotated, Literal, NotRequired, TypedDict

from belot.session.protocol.common import Face, Seat
from belot.session.protocol.table import Frame, Hint, Race, TableEvent, Why

# What a step is to the reviewed seat. Only a "choice" of card is judged.
StepRole = Literal["opening", "choice", "forced", "other", "ending"]


class ReviewRequest(TypedDict):
    """Without a `seat`, the first person is reviewed."""

    deal: int
    seat: NotRequired[Seat]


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


class Finding(TypedDict):
    """The card shown at `step` gave up `points`."""

    step: int
    better: Hint
    points: int


class Judging(TypedDict):
    """How far the judge has got. The page sends it back for as long as it is "working".

    `pending` holds the steps still to judge, of `total`; the first has had `rounds` rounds of work.
    `findings` are in the order of play, and `latest` is the one that the last round made.
    `costliest` is the step to show at the end.
    """

    status: Literal["working", "found", "clean", "noChoices"]
    total: int
    pending: Annotated[Sequence[int], range(9)]
    rounds: Annotated[int, range(100)]
    findings: Sequence[Finding]
    latest: Finding | None
    costliest: int | None


class Review(TypedDict):
    """Step n shows the table after n actions. `judging` is where the judge starts."""

    seat: int
    people: Sequence[int]
    opponents: Sequence[int]
    steps: Sequence[ReviewStep]
    judging: Judging
    why: Why


class JudgeRequest(TypedDict):
    deal: int
    judging: Judging


class PractiseRequest(TypedDict):
    """The first `kept` actions are already made. `fromReview` offers the way back to the review."""

    deal: int
    seat: Seat
    kept: int
    fromReview: NotRequired[bool]
