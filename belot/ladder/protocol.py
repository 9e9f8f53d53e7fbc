"""The ladder, and where a finished match leads."""

from collections.abc import Sequence
from typing import Annotated, Literal, TypedDict

from belot.ladder.stages import STAGES
from belot.matches.protocol import MatchStart, StoredSetup


class Rung(TypedDict):
    """A stage that is "skipped" lies below one that has been won. `partner` is a level."""

    stage: int
    rivals: Sequence[str]
    temperament: str
    partner: str
    state: Literal["unaided", "won", "skipped", "next", "ahead"]
    isPassed: bool
    isInPlay: bool


class Ladder(TypedDict):
    """From the lowest stage. `suggested` is the one to open at."""

    rungs: Sequence[Rung]
    suggested: int
    won: int
    target: int


class StageRequest(MatchStart, StoredSetup):
    """The setup gives only the player's name and portrait."""

    stage: Annotated[int, range(1, len(STAGES) + 1)]
