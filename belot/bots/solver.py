"""Perfect play with all four hands known, by alpha-beta search.

A deal's *play score* is team 0's card points with the last trick, plus 90 if it wins every trick
and less 90 if it wins none. Team 0 wants it high and team 1 wants it low.
"""

from collections.abc import Sequence
from functools import lru_cache

from belot.bots.bits import BEATING, POINTS, SUIT_MASKS, cards_in
from belot.bots.table import Duties, Table, dutiful
from belot.scoring import CAPOT_BONUS, DEAL_POINTS

_BEYOND = 1000
# Who has won a trick: one bit for the team whose points are being counted, and one for the other.
_US, _THEM = 1, 2
_SWEEP_BONUS = (0, CAPOT_BONUS, -CAPOT_BONUS, 0)
_FROM_THEIR_SIDE = (0, _THEM, _US, _US | _THEM)


class Solver:
    """One world. `nodes` counts the tricks searched, for callers that have a budget."""

    def __init__(self, table: Table, hands: list[int]) -> None:
        self.nodes = 0
        self._table = table
        self._hands_from = [(*hands[leader:], *hands[:leader]) for leader in range(4)]
        self._bounds: dict[int, tuple[int, int]] = {}

    def play_score_after(self, card: int, low: int = -_BEYOND, high: int = _BEYOND) -> int:
        """The play score if the seat to act plays `card`, and everybody is perfect from then on.

        A score beyond `low` or `high` is given as that bound, which is much quicker to find.
        """
        table = self._table
        leader, live = (table.to_act - table.in_trick) & 3, table.live | table.trick
        # The trick is searched from its lead, with no choice for those who have played to it.
        fixed = [table.played[(leader + turn) & 3] & table.trick for turn in range(table.in_trick)]
        hands = [*fixed, 1 << card, *self._hands_from[leader][table.in_trick + 1 :]]
        pool, scorers = DEAL_POINTS - sum(table.points), _scorers(table, leader & 1)
        low, high = low - table.points[0], high - table.points[0]
        alpha, beta = (pool - high, pool - low) if leader & 1 else (low, high)
        won = self._trick(hands, leader, live, pool, scorers, alpha, beta)
        return table.points[0] + (pool - won if leader & 1 else won)

    def _rest(self, leader: int, live: int, pool: int, scorers: int, alpha: int, beta: int) -> int:
        """What the leader's team, which won the trick before, gets of the `pool` of points left."""
        if not live:
            return pool + _SWEEP_BONUS[scorers]
        key = live << 4 | leader << 2 | scorers
        low, high = self._bounds.get(key) or (0, pool + _SWEEP_BONUS[scorers])
        if low >= beta or low == high:
            return low
        if high <= alpha:
            return high
        hands = self._hands_from[leader]
        if live.bit_count() == 4:
            low = high = won = high if _wins_last_trick(hands, live) else 0
        else:
            alpha, beta = max(alpha, low), min(beta, high)
            won = self._trick(hands, leader, live, pool, scorers, alpha, beta)
            low, high = won if won > alpha else low, won if won < beta else high
        self._bounds[key] = low, high
        return won

    def _trick(
        self,
        hands: Sequence[int],
        leader: int,
        live: int,
        pool: int,
        scorers: int,
        alpha: int,
        beta: int,
    ) -> int:
        """Like `_rest`, kept between alpha and beta. A call for each card would be twice as slow.

        Each loop narrows its own side's bound, and stops when it meets the other side's.
        """
        self.nodes += 1
        duties, rest = self._table.duties, self._rest
        ours, theirs = scorers | _US, _FROM_THEIR_SIDE[scorers] | _US
        for lead in _leads(hands[0] & live):
            suit, beta1 = lead >> 3, beta
            # Cutting each hand to the suit led makes far more of the replies come from the cache.
            following = live & SUIT_MASKS[suit]
            second = hands[1] & following or hands[1] & live
            third = hands[2] & following or hands[2] & live
            fourth = hands[3] & following or hands[3] & live
            for card1, top1 in _replies(second, suit, lead, False, duties):
                alpha2, winner1 = alpha, 0 if top1 == lead else 1
                for card2, top2 in _replies(third, suit, top1, winner1 == 0, duties):
                    beta3, winner2 = beta1, winner1 if top2 == top1 else 2
                    points2 = POINTS[lead] + POINTS[card1] + POINTS[card2]
                    live2 = live ^ (1 << lead | 1 << card1 | 1 << card2)
                    for card3, top3 in _replies(fourth, suit, top2, winner2 == 1, duties):
                        winner, points = winner2 if top3 == top2 else 3, points2 + POINTS[card3]
                        seat, cards, left = (leader + winner) & 3, live2 ^ 1 << card3, pool - points
                        if winner & 1:
                            low, high = left - beta3, left - alpha2
                            won = left - rest(seat, cards, left, theirs, low, high)
                        else:
                            low, high = alpha2 - points, beta3 - points
                            won = points + rest(seat, cards, left, ours, low, high)
                        if won < beta3 and (beta3 := won) <= alpha2:
                            break
                    if beta3 > alpha2 and (alpha2 := beta3) >= beta1:
                        break
                if alpha2 < beta1 and (beta1 := alpha2) <= alpha:
                    break
            if beta1 > alpha and (alpha := beta1) >= beta:
                break
        return alpha


def _wins_last_trick(hands: Sequence[int], live: int) -> bool:
    """Whether the leader's team does."""
    best, winner = (hands[0] & live).bit_length() - 1, 0
    for turn in (1, 2, 3):
        if card := hands[turn] & live & BEATING[best]:
            best, winner = card.bit_length() - 1, turn
    return not winner & 1


def _scorers(table: Table, team: int) -> int:
    return _US * bool(table.tricks[team]) | _THEM * bool(table.tricks[1 - team])


# Both caches fill within a few deals. Larger ones are no quicker, and make the memory grow.
@lru_cache(maxsize=512)
def _leads(hand: int) -> tuple[int, ...]:
    """Strong cards first: the sooner a good card is tried, the less is searched."""
    return tuple(sorted(_distinct(hand), key=lambda card: -POINTS[card]))


@lru_cache(maxsize=2048)
def _replies(
    hand: int, suit_led: int, best: int, partner_winning: bool, duties: Duties
) -> tuple[tuple[int, int], ...]:
    """Each legal card, with the trick's best card after it.

    Rich ones come first on a trick that the team is taking, and otherwise cheap ones.
    """
    legal = dutiful(hand, duties(suit_led, best, partner_winning))

    def promise(card: int) -> int:
        taking = partner_winning or BEATING[best] >> card & 1
        return -1 - POINTS[card] if taking else POINTS[card]

    cards = sorted(_distinct(legal), key=promise)
    return tuple((card, card if BEATING[best] >> card & 1 else best) for card in cards)


def _distinct(cards: int) -> list[int]:
    """Of neighbours in a suit that are worth nothing, one stands for all."""
    return [
        card for card in cards_in(cards) if POINTS[card] or not (card & 7 and cards >> card - 1 & 1)
    ]
