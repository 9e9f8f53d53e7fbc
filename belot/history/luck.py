"""How many cards of one rank a fair shuffle puts among a seat's first five, over many deals."""

from itertools import accumulate
from math import ceil, comb, floor, sqrt

from belot.cards import DECK, SUITS
from belot.deal import CARDS_BEFORE_BIDDING

# Three ranks are shown at once. At 95%, a fair deck would look odd to one player in seven.
CONFIDENCE = 0.99
MOST_DEALS_COUNTED_EXACTLY = 60

_TAIL = (1 - CONFIDENCE) / 2
_NORMAL_QUANTILE = 2.5758  # leaves _TAIL above it
_CHANCES_IN_A_DEAL = [
    comb(len(SUITS), count)
    * comb(len(DECK) - len(SUITS), CARDS_BEFORE_BIDDING - count)
    / comb(len(DECK), CARDS_BEFORE_BIDDING)
    for count in range(len(SUITS) + 1)
]
_MEAN_IN_A_DEAL = CARDS_BEFORE_BIDDING * len(SUITS) / len(DECK)


def fair_range(deals: int) -> tuple[int, int]:
    """The lowest and highest counts that leave at most half a percent of luck on either side."""
    return _exact_range(deals) if deals <= MOST_DEALS_COUNTED_EXACTLY else _normal_range(deals)


def _exact_range(deals: int) -> tuple[int, int]:
    chances = [1.0]
    for _ in range(deals):
        after = [0.0] * (len(chances) + len(SUITS))
        for total, so_far in enumerate(chances):
            for count, chance in enumerate(_CHANCES_IN_A_DEAL):
                after[total + count] += so_far * chance
        chances = after
    up_to = list(accumulate(chances))
    return sum(chance <= _TAIL for chance in up_to), sum(chance < 1 - _TAIL for chance in up_to)


def _normal_range(deals: int) -> tuple[int, int]:
    # With the Cornish-Fisher term for skew, and half a card for continuity.
    variance, skew = _central_moment(2), _central_moment(3)
    centre = deals * _MEAN_IN_A_DEAL + (_NORMAL_QUANTILE**2 - 1) * skew / (6 * variance)
    reach = _NORMAL_QUANTILE * sqrt(deals * variance)
    return floor(centre - reach + 0.5), ceil(centre + reach - 0.5)


def _central_moment(power: int) -> float:
    return sum(
        chance * (count - _MEAN_IN_A_DEAL) ** power
        for count, chance in enumerate(_CHANCES_IN_A_DEAL)
    )
