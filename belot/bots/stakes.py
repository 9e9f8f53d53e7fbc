"""What the result of a deal is worth, on the score sheet and in the match."""

from math import isqrt

from belot.bots.chance import NAT, softmax
from belot.rules import Rules
from belot.scoring import CAPOT_BONUS, DEAL_POINTS, LAST_TRICK_BONUS, Pair, score_won
from belot.seats import team_of
from belot.standing import Standing
from belot.trick import TRICKS_IN_A_DEAL

SWEEP = DEAL_POINTS + CAPOT_BONUS  # The haul of a team that wins every trick...
SWEPT = -CAPOT_BONUS  # ...and of one that wins none.
CERTAIN = 10_000  # A chance of one.

# A lead is worth a logit of one for each 6 * sqrt(points still needed by both teams + 60).
# That is a random walk in which a deal hands out about 185 points and swings about 135.
_SWING, _SLACK = 6, 60


def totals_of(haul: int, *, taker: int, belote_seat: int | None, rules: Rules, held: int) -> Pair:
    """What each team scores for a deal that ends with this haul for team 0 (see solver.py)."""
    points = min(max(haul, 0), DEAL_POINTS)
    tricks = {SWEEP: TRICKS_IN_A_DEAL, SWEPT: 0}.get(haul, 1)  # Only all or none matters.
    return score_won(
        (points, DEAL_POINTS - LAST_TRICK_BONUS - points),
        last_trick=1,
        takers_tricks=tricks if team_of(taker) == 0 else TRICKS_IN_A_DEAL - tricks,
        taker=taker,
        belote_seat=belote_seat,
        rules=rules,
        held=held,
    ).totals


def card_lead(haul: int) -> int:
    """Team 0's card points less team 1's, with all eight tricks counted as 252."""
    return {SWEEP: SWEEP, SWEPT: -SWEEP}.get(haul, 2 * haul - DEAL_POINTS)


def match_chance(before: Standing, gained: Pair) -> int:
    """Team 0's chance of winning the match once these points are added. Even with no match."""
    if before.target is None:
        return CERTAIN // 2
    ours, theirs = before.totals[0] + gained[0], before.totals[1] + gained[1]
    winner = Standing(before.target, (ours, theirs)).winner
    if winner is not None:
        return CERTAIN * (1 - winner)
    needed = max(2 * before.target - ours - theirs, 0) + _SLACK
    wins, losses = softmax([(ours - theirs) * NAT // isqrt(_SWING**2 * needed), 0])
    return CERTAIN * wins // (wins + losses)
