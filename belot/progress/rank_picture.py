"""What Statistics show of the rank: the player on one scale with the bots."""

from collections.abc import Sequence
from math import floor

from belot.bots.levels import LEVELS
from belot.progress.protocol import RankPicture, ScaleMark
from belot.progress.rank import DEALS_FOR_A_RANK, RANKS, RECENT_DEALS, loss_to_rise, rank_after
from belot.progress.scale import LOST_BY


def rank_picture(lost: Sequence[int]) -> RankPicture:
    rank, recent = rank_after(lost, LOST_BY), lost[-RECENT_DEALS:]
    to_rise = loss_to_rise(rank, LOST_BY) if rank else None
    return RankPicture(
        rank=rank,
        ranks=len(RANKS),
        dealsLeft=max(0, DEALS_FOR_A_RANK - len(lost)),
        recentDeals=RECENT_DEALS,
        toRise=None if to_rise is None else floor(10 * to_rise) / 10,
        scale=_scale(round(sum(recent) / len(recent), 1)) if rank else [],
    )


def _scale(own: float) -> list[ScaleMark]:
    losses = {"you": own} | {level: LOST_BY[level] for level in LEVELS}
    longest = max(losses.values())
    return [
        ScaleMark(who=who, lost=losses[who], share=losses[who] / longest)
        for who in sorted(losses, key=losses.__getitem__)
    ]
