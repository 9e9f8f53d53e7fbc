"""What the result of a deal is worth, on the score sheet and in the match."""

from math import isqrt

from belot.bonuses import Bonuses
from belot.bots.chance import LOGIT_UNIT, softmax
from belot.rules import Rules
from belot.scoring import (
    CAPOT_BONUS,
    DEAL_POINTS,
    LAST_TRICK_BONUS,
    Pair,
    points_to_make,
    score_points,
)
from belot.seats import team_of
from belot.standing import Standing
from belot.view import View

SWEEP = DEAL_POINTS + CAPOT_BONUS  # The play score of a team that wins every trick...
SWEPT = -CAPOT_BONUS  # ...and of one that wins none.
CERTAIN = 10_000  # A chance of one.

# A lead is worth a logit of one for each 6 * sqrt(points still needed by both teams + 60).
# That is a random walk in which a deal hands out about 185 points and swings about 135.
_SWING, _SLACK = 6, 60


def totals_of(play_score: int, *, taker: int, bonuses: Bonuses, rules: Rules, held: int) -> Pair:
    """What each team scores for a deal that ends with this play score (see solver.py)."""
    points = min(max(play_score, 0), DEAL_POINTS)
    return score_points(
        (points, DEAL_POINTS - LAST_TRICK_BONUS - points),
        takers=team_of(taker),
        last_trick=1,
        bonuses=bonuses,
        capot={SWEEP: 0, SWEPT: 1}.get(play_score),
        rules=rules,
        held=held,
    ).totals


def points_to_win(view: View, bonuses: Bonuses) -> int:
    """The least play score with which the seat's team wins the deal."""
    assert view.taker is not None
    wins_a_tie = team_of(view.seat) != team_of(view.taker) and not view.rules.litige
    return points_to_make(view.seat, bonuses, or_tie=wins_a_tie)


def card_lead(play_score: int) -> int:
    """Team 0's card points less team 1's, with all eight tricks counted as 252."""
    return {SWEEP: SWEEP, SWEPT: -SWEEP}.get(play_score, 2 * play_score - DEAL_POINTS)


def match_chance(before: Standing, gained: Pair) -> int:
    """Team 0's chance of winning the match once these points are added: a half, with no match."""
    if before.target is None:
        return CERTAIN // 2
    ours, theirs = before.totals[0] + gained[0], before.totals[1] + gained[1]
    winner = Standing(before.target, (ours, theirs)).winner
    if winner is not None:
        return CERTAIN * (1 - winner)
    needed = max(2 * before.target - ours - theirs, 0) + _SLACK
    wins, losses = softmax([(ours - theirs) * LOGIT_UNIT // isqrt(_SWING**2 * needed), 0])
    return CERTAIN * wins // (wins + losses)
