"""The masters' series: its screen, beginning one, and sitting down to one of its deals."""

from collections.abc import Sequence
from typing import Annotated, Literal, NotRequired, TypedDict

from belot.daily.protocol import DailyDealResult, Lead
from belot.masters.series import DEALS_IN_A_SERIES, SeriesId
from belot.record import Time
from belot.table.common import Random

_DealNumber = Annotated[int, range(DEALS_IN_A_SERIES)]


class SeriesRequest(TypedDict):
    """By default, the series in play or else the last, and its latest finished deal."""

    series: NotRequired[SeriesId | None]
    deal: NotRequired[_DealNumber | None]


class NewSeries(Random):
    now: Time


class SeriesPlace(TypedDict):
    series: SeriesId
    number: _DealNumber


class Duel(TypedDict):
    """It takes `needed` deals held. It is "safe" or "outOfReach" once those left cannot matter."""

    state: Literal["open", "safe", "outOfReach", "won", "lost"]
    holds: int
    needed: int


class SeriesPicture(TypedDict):
    """`series` is null before the first, and `next` unless it is in play. `duel` is null in those
    that follow the Div's defeat. `lead` sums the `leads` so far, and `shown` is one of those deals.
    `hasAnother`: some other series is unfinished.
    """

    series: str | None
    deals: int
    leads: Sequence[Lead]
    lead: Lead | None
    shown: DailyDealResult | None
    next: int | None
    isBegun: bool
    hasAnother: bool
    duel: Duel | None
    best: Lead | None
    isNewBest: bool
