"""The end of a match."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from belot.match_setup import Setup
from belot.table.protocol import DealLine, Lineup, MatchResult, SheetNote


class StageEnding(TypedDict):
    """How a match of the ladder ended. `above` is the next stage, unless this is the top."""

    stage: int
    outcome: Literal["unaided", "won", "lost"]
    above: int | None


class Ending(TypedDict):
    """All that the result screen shows. `climbs` holds each team's total from 0, deal by deal."""

    result: MatchResult
    lineup: Lineup
    target: int
    totals: Sequence[int]
    climbs: Sequence[Sequence[int]]
    notes: Sequence[SheetNote]
    deals: Sequence[DealLine]
    rematch: Setup
    ladder: StageEnding | None


class LatestMatches(TypedDict):
    """The last few keys in the archive, oldest first."""

    keys: Sequence[str]


class HarderMatch(TypedDict):
    level: str
    setup: Setup
