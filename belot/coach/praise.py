"""Good play: a choice that is clearly better than the one that the club bot would have made."""

from typing import Annotated, TypedDict

from belot.bots import make_bot
from belot.coach.verdict import NEAR_BEST, Verdict
from belot.view import View

CLEARLY_BETTER = 10  # Points.


class Praise(TypedDict):
    """The choice is worth `points` more than the club bot's, which is `usual`."""

    usual: Annotated[str, range(5)]
    points: Annotated[int, range(100_000)]


def praise_for(view: View, made: str, found: Verdict) -> Praise | None:
    """Beating the club bot is not enough: the choice must also be about the best there was."""
    if found.is_mistake or found.costs[made] > NEAR_BEST:
        return None
    usual = make_bot("club").choose(view)
    gained = found.costs[usual] - found.costs[made]
    return Praise(usual=usual, points=gained) if gained >= CLEARLY_BETTER else None
