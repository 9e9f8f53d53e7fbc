"""The running score between two pairs of friends."""

from collections.abc import Sequence
from typing import Annotated, TypedDict

from belot.record import SeatChoice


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
