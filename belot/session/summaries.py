"""What Home draws before Python has started, by the key of the document that it sums up."""

from collections.abc import Sequence
from typing import TypedDict

from belot.daily.streak import DailySummary
from belot.ladder.wins import LadderSummary
from belot.masters.series import MastersSummary
from belot.progress.ledger import LedgerSummary
from belot.table.saved_match import MatchSummary


class Summaries(TypedDict):
    """`lessons` are those done."""

    match: MatchSummary
    ladder: LadderSummary
    daily: DailySummary
    lessons: Sequence[str]
    ledger: LedgerSummary
    masters: MastersSummary
