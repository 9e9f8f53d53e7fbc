"""What Home draws before Python has started, by the key of the document that it sums up."""

from collections.abc import Sequence
from typing import TypedDict

from belot.daily.streak import DailySummary
from belot.ladder.wins import LadderSummary
from belot.table.saved_match import MatchSummary


class Summaries(TypedDict):
    """`lessons` are those done, and `ledger` has the day on which each puzzle is due."""

    match: MatchSummary
    ladder: LadderSummary
    daily: DailySummary
    lessons: Sequence[str]
    ledger: Sequence[int]
