"""Points lost a deal: lately, over time, by kind, and whether they are changing."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt

from belot.coach.kinds import KINDS
from belot.progress.ledger import CountedDeal
from belot.progress.protocol import CostliestKind, Loss, Losses, Trend
from belot.progress.rank import RECENT_DEALS

# Two runs of this many deals tell the beginner from the club bot: see docs/figures.md.
DEALS_FOR_A_TREND = 70
_MOST_RUNS = 10
_RUN_LENGTHS = (5, 10, 25, 50)
_SURE = 2  # Standard errors.


def losses_in(deals: Sequence[CountedDeal]) -> Losses | None:
    if not deals:
        return None
    lately = deals[-RECENT_DEALS:]
    fitting = (length for length in _RUN_LENGTHS if len(deals) // length <= _MOST_RUNS)
    length = next(fitting, _RUN_LENGTHS[-1])
    starts = range(len(deals) % length, len(deals), length)
    return Losses(
        deals=len(deals),
        latelyDeals=len(lately),
        lately=loss_in(lately),
        costliest=_costliest(lately),
        runLength=length,
        runs=[loss_in(deals[start : start + length]) for start in starts]
        if len(starts) > 1
        else [],
        needed=2 * DEALS_FOR_A_TREND,
        trend=_trend([deal.bids + deal.cards for deal in deals]),
    )


def loss_in(deals: Sequence[CountedDeal]) -> Loss:
    bids, cards = [deal.bids for deal in deals], [deal.cards for deal in deals]
    return Loss(bids=round(_mean(bids), 1), cards=round(_mean(cards), 1))


def _costliest(deals: Sequence[CountedDeal]) -> CostliestKind | None:
    lost: Counter[str] = Counter()
    for deal in deals:
        lost.update(deal.kinds)
    kind = max(KINDS, key=lambda kind: lost[kind])
    points = round(lost[kind] / len(deals), 1)
    return CostliestKind(kind=kind, points=points) if points else None


def _trend(lost: Sequence[int]) -> Trend | None:
    """Even with enough deals, a change counts only if it stands out from their own spread."""
    run = DEALS_FOR_A_TREND
    if len(lost) < 2 * run:
        return None
    before, now = lost[-2 * run : -run], lost[-run:]
    change = _mean(now) - _mean(before)
    is_real = abs(change) > _SURE * sqrt((_variance(before) + _variance(now)) / run)
    return Trend(
        verdict="steady" if not is_real else "better" if change < 0 else "worse",
        deals=run,
        now=round(_mean(now), 1),
        before=round(_mean(before), 1),
    )


def _mean(points: Sequence[int]) -> float:
    return sum(points) / len(points)


def _variance(points: Sequence[int]) -> float:
    mean = _mean(points)
    return sum((each - mean) ** 2 for each in points) / (len(points) - 1)
