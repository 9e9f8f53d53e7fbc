"""The shapes of the files under generated/, which the page reads before Python has arrived."""

from collections.abc import Mapping, Sequence
from typing import Generic, Literal, TypeAlias, TypedDict, TypeVar

from belot.table.common import Face
from belot.table.protocol import TrickCard

Example = TypeVar("Example")


class ByRules(TypedDict, Generic[Example]):
    """`variants` is keyed by the rules of `changedBy` that are on, joined by commas."""

    changedBy: Sequence[str]
    variants: Mapping[str, Example]


class BiddingExample(TypedDict):
    hand: Sequence[Face]
    turned: Face


class TrickExample(TypedDict):
    plays: Sequence[TrickCard]
    points: int


class DutyPlay(TrickCard):
    by: Literal["partner", "opponent"]


class DutyCard(Face):
    playable: bool


class DutyExample(TypedDict):
    plays: Sequence[DutyPlay]
    hand: Sequence[DutyCard]


class ScoreExample(TypedDict):
    """The takers are team 0."""

    earned: Sequence[tuple[str, int, int]]
    points: Sequence[int]
    adjustments: Sequence[tuple[str, int, int]]
    scores: Sequence[int]


class Facts(TypedDict):
    """Any of the `numbers` may stand in a string."""

    numbers: Mapping[str, int]
    targets: Sequence[int]
    orders: Mapping[str, Sequence[Face]]
    bidding: BiddingExample
    belote: Sequence[Face]
    declarations: Mapping[str, Sequence[Face]]
    tricks: Mapping[str, TrickExample]
    duties: Mapping[str, ByRules[DutyExample]]
    scores: Mapping[str, ByRules[ScoreExample]]
    tactics: Mapping[str, Sequence[Face]]


class CourseEntry(TypedDict):
    id: str
    emblem: str


Course: TypeAlias = Mapping[str, Sequence[CourseEntry]]  # the lessons under each heading


class Licence(TypedDict):
    name: str
    version: str
    licence: str
    file: str


class About(TypedDict):
    version: str
    licences: Sequence[Licence]


class GeneratedFiles(TypedDict):
    """What each JSON file holds, by its name."""

    guide: Facts
    lessons: Course
    about: About
