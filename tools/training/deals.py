"""Random deals for the fast environment.

A deck here is a row of `suit * 8 + rank`, ranks in the order 7 8 9 J Q K T A. Seat 3 deals.
"""

import numpy as np

from belot.bots.bits import BELOTE
from belot.bots.hand_worth import BELOTE_WORTH, CARD_WORTH
from belot.deal import TURNED_PLACE
from tools.training.tables import SETUP, Array

_TRUMP_STRENGTH = np.array([0, 1, 6, 7, 2, 3, 4, 5])

# Every way that bidding can end, in the order it comes up: the turn (0 to 7) and the trump suit,
# which is the turned card's suit xor the shift.
CONTRACT_TURNS = np.array([0, 1, 2, 3, *np.repeat([4, 5, 6, 7], 3)])
CONTRACT_SHIFTS = np.array([0, 0, 0, 0, *np.tile([1, 2, 3], 4)])

# Who gets each card of the deck, for each taker.
_OWNERS = np.array(
    [
        [*np.repeat(range(4), 5), taker, *np.repeat(range(4), 3 - (np.arange(4) == taker))]
        for taker in range(4)
    ]
)

_ENOUGH, _SPREAD = 72, 8  # The hand worth at which a practice bidder takes.
_WILD_SHARE = 0.04

# Which seats play by habit: none, one, a team, or all but one.
_HABIT_SEATS = [0, 1, 2, 4, 8, 5, 10, 14, 13, 11, 7]
_HABIT_SHARES = [0.4, *[0.05] * 4, *[0.14] * 2, *[0.03] * 4]


def shuffled(total: int, rng: np.random.Generator) -> Array:
    """`total` decks."""
    return rng.permuted(np.tile(np.arange(32), (total, 1)), axis=1)


def bidding_hands(decks: Array) -> tuple[Array, Array]:
    """For each deck and contract: the bidder's six cards as a mask, and the turned card."""
    places = [[*range(5 * seat, 5 * seat + 5), TURNED_PLACE] for seat in CONTRACT_TURNS % 4]
    trumps = (decks[:, TURNED_PLACE, None] >> 3) ^ CONTRACT_SHIFTS
    cards = _numbered(decks[:, places], trumps[:, :, None])
    return (1 << cards).sum(axis=2), cards[:, :, -1]


def hand_worths(hands: Array) -> Array:
    """belot.bots.hand_worth.worth, for many hands at once."""
    cards = sum(worth * (hands >> card & 1) for card, worth in enumerate(CARD_WORTH) if worth)
    return cards + BELOTE_WORTH * (hands & BELOTE == BELOTE)


def set_up(decks: Array, contracts: Array) -> Array:
    """The first trick's position for each deck, under its contract."""
    turns = CONTRACT_TURNS[contracts]
    trumps = (decks[:, TURNED_PLACE] >> 3) ^ CONTRACT_SHIFTS[contracts]
    cards = _numbered(decks, trumps[:, None])
    setups = np.zeros(len(decks), SETUP)
    for seat in range(4):
        setups["hands"][:, seat] = ((_OWNERS[turns % 4] == seat) << cards).sum(axis=1)
    setups["taker"], setups["second_round"] = turns % 4, turns // 4
    setups["turned"] = cards[:, TURNED_PLACE]
    return setups


def practice_deals(total: int, rng: np.random.Generator) -> Array:
    """Deals bid as people of mixed daring would bid them, with mixed players at the table."""
    decks = shuffled(total, rng)
    setups = set_up(decks, _natural_contracts(decks, rng))
    setups["habit_seats"] = rng.choice(_HABIT_SEATS, total, p=_HABIT_SHARES)
    return setups


def _numbered(cards: Array, trumps: Array) -> Array:
    """Cards of a deck in the bots' numbering, which depends on the trump."""
    suits, ranks = (cards >> 3) ^ trumps, cards & 7
    return 8 * suits + np.where(suits == 0, _TRUMP_STRENGTH[ranks], ranks)


def _natural_contracts(decks: Array, rng: np.random.Generator) -> Array:
    worth = hand_worths(bidding_hands(decks)[0])
    worth = worth + rng.normal(0, _SPREAD, worth.shape)
    takes = worth >= _ENOUGH
    contracts = np.where(takes.any(axis=1), takes.argmax(axis=1), worth.argmax(axis=1))
    wild = rng.random(len(decks)) < _WILD_SHARE
    return np.where(wild, rng.integers(len(CONTRACT_TURNS), size=len(decks)), contracts)
