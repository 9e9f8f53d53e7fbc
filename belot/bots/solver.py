"""Perfect play with all four hands known, by alpha-beta search.

A deal's *haul* is team 0's card points with the last trick, plus 90 if it wins every trick and
less 90 if it wins none. Team 0 wants it high and team 1 wants it low.
"""

from functools import lru_cache

from belot.bots.bits import BEATING, POINTS, cards_in, lowest
from belot.bots.table import Table, duties, dutiful
from belot.scoring import CAPOT_BONUS, LAST_TRICK_BONUS

_BEYOND = 1000
# By the teams that have won a trick, one bit each.
_SWEEP_BONUS = (0, CAPOT_BONUS, -CAPOT_BONUS, 0)


def haul_of(table: Table) -> int:
    """For a table whose last trick has been played."""
    return table.points[0] + _SWEEP_BONUS[_scorers(table)]


class Solver:
    """One world. `nodes` counts the work done, for callers that have a budget."""

    def __init__(self, table: Table, hands: list[int]) -> None:
        self.nodes = 0
        self._table = table
        self._hands = [hand & table.live for hand in hands]
        self._bounds: dict[int, tuple[int, int]] = {}

    def haul_after(self, card: int) -> int:
        """The haul if the seat to act plays `card`, and everybody is perfect from then on."""
        table = self._table
        if table.tricks_left == 1:
            return haul_of(_finished(table, self._hands))
        best = table.best if table.in_trick else -1
        trick = table.in_trick, table.suit_led, best, table.winner, table.trick_points
        return table.points[0] + self._best_of(
            (card,), table.to_act, *trick, table.live, _scorers(table), -_BEYOND, _BEYOND
        )

    def _lead(self, seat: int, live: int, scorers: int, alpha: int, beta: int) -> int:
        hand = self._hands[seat] & live
        if not hand & (hand - 1):
            return self._last_trick(seat, live, scorers)
        key = live << 4 | seat << 2 | scorers
        low, high = self._bounds.get(key, (-_BEYOND, _BEYOND))
        if low >= beta or low == high:
            return low
        if high <= alpha:
            return high
        alpha, beta = max(alpha, low), min(beta, high)
        value = self._best_of(_leads(hand), seat, 0, 0, -1, 0, 0, live, scorers, alpha, beta)
        self._bounds[key] = (value if value > alpha else low, value if value < beta else high)
        return value

    def _best_of(
        self,
        cards: tuple[int, ...],
        seat: int,
        in_trick: int,
        suit_led: int,
        best: int,
        winner: int,
        points: int,
        live: int,
        scorers: int,
        alpha: int,
        beta: int,
    ) -> int:
        """What is still to come of the haul. The trick is spread over arguments for speed."""
        self.nodes += 1
        following = (seat + 1) & 3
        found = _BEYOND if seat & 1 else -_BEYOND
        for card in cards:
            if not in_trick:
                suit_led = card >> 3
            takes = not in_trick or BEATING[best] >> card & 1
            top, holder = (card, seat) if takes else (best, winner)
            total, left = points + POINTS[card], live ^ 1 << card
            if in_trick < 3:
                hand, helping = self._hands[following] & left, holder == following ^ 2
                replies = _replies(hand, suit_led, top, helping, self._table.may_discard)
                value = self._best_of(
                    replies, following, in_trick + 1, suit_led, top, holder, total,
                    left, scorers, alpha, beta,
                )  # fmt: skip
            elif holder & 1:
                value = self._lead(holder, left, scorers | 2, alpha, beta)
            else:
                value = total + self._lead(holder, left, scorers | 1, alpha - total, beta - total)
            if seat & 1:
                if value < found:
                    found, beta = value, min(beta, value)
            elif value > found:
                found, alpha = value, max(alpha, value)
            if alpha >= beta:
                break
        return found

    def _last_trick(self, leader: int, live: int, scorers: int) -> int:
        best, winner = (self._hands[leader] & live).bit_length() - 1, leader
        points = LAST_TRICK_BONUS
        for seat, hand in enumerate(self._hands):
            card = (hand & live).bit_length() - 1
            points += POINTS[card]
            if BEATING[best] >> card & 1:
                best, winner = card, seat
        if winner & 1:
            return _SWEEP_BONUS[scorers | 2]
        return points + _SWEEP_BONUS[scorers | 1]


def _finished(table: Table, hands: list[int]) -> Table:
    table = table.copy()
    while table.live:
        table.play(lowest(hands[table.to_act]), None)
    return table


def _scorers(table: Table) -> int:
    return bool(table.tricks[0]) | bool(table.tricks[1]) << 1


@lru_cache(maxsize=4096)
def _leads(hand: int) -> tuple[int, ...]:
    """Strong cards first: the sooner a good card is tried, the less is searched."""
    return tuple(sorted(_distinct(hand), key=lambda card: -POINTS[card]))


@lru_cache(maxsize=16384)
def _replies(
    hand: int, suit_led: int, best: int, partner_winning: bool, may_discard: bool
) -> tuple[int, ...]:
    """The legal cards: rich ones first on a trick that the team is taking, else cheap ones."""
    legal = dutiful(hand, duties(suit_led, best, partner_winning, may_discard))

    def promise(card: int) -> int:
        taking = partner_winning or BEATING[best] >> card & 1
        return -1 - POINTS[card] if taking else POINTS[card]

    return tuple(sorted(_distinct(legal), key=promise))


def _distinct(cards: int) -> list[int]:
    """Of neighbours in a suit that are worth nothing, one stands for all."""
    return [
        card for card in cards_in(cards) if POINTS[card] or not (card & 7 and cards >> card - 1 & 1)
    ]
