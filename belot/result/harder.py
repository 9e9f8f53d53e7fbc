"""When somebody keeps beating the bots with ease, which level to suggest."""

from collections.abc import Sequence
from itertools import pairwise

from belot.bots.levels import LEVELS
from belot.history.entry import Summary, level_of
from belot.seats import team_of

EASY_WINS = 2  # in a row: one alone is mostly the cards
_EASY_LEAD = 0.2  # of the target


def harder_level(latest: Sequence[Summary]) -> str | None:
    """The next level up, if the latest matches were all easy wins over one level."""
    levels = {level_of(match) for match in latest}
    if len(latest) < EASY_WINS or len(levels) > 1 or not all(map(_was_easy, latest)):
        return None
    return dict(pairwise(LEVELS)).get(levels.pop() or "")


def _was_easy(match: Summary) -> bool:
    team = team_of(match.people[0])
    lead = match.totals[team] - match.totals[1 - team]
    return not match.assisted and lead >= _EASY_LEAD * match.target
