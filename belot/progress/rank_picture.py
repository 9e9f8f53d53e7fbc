"""What Statistics show of the rank: the player on one scale with the bots."""

from math import floor

from belot.bots.levels import LEVELS
from belot.progress.ledger import Ledger
from belot.progress.losses import loss_in
from belot.progress.protocol import RankPicture, ScaleMark
from belot.progress.rank import RANKS, RECENT_DEALS, deals_left, loss_to_rise, rank_after
from belot.progress.scale import LOST_BY, MEASURE


def rank_picture(ledger: Ledger) -> RankPicture:
    rank = rank_after(ledger.lost, LOST_BY)
    to_rise = loss_to_rise(rank, LOST_BY) if rank else None
    return RankPicture(
        rank=rank,
        ranks=len(RANKS),
        dealsLeft=deals_left(ledger.lost),
        recentDeals=RECENT_DEALS,
        toRise=None if to_rise is None else floor(10 * to_rise) / 10,
        scale=_scale(_own_loss(ledger)) if rank else [],
    )


def _own_loss(ledger: Ledger) -> float:
    """The sum of the two rounded figures that stand below it on the screen."""
    loss = loss_in(ledger.priced_by(MEASURE)[-RECENT_DEALS:])
    return round(loss["bids"] + loss["cards"], 1)


def _scale(own: float) -> list[ScaleMark]:
    losses = {"you": own} | {level: LOST_BY[level] for level in LEVELS}
    longest = max(losses.values())
    return [
        ScaleMark(who=who, lost=losses[who], share=losses[who] / longest)
        for who in sorted(losses, key=losses.__getitem__)
    ]
