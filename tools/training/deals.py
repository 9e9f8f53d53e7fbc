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

# The hand worth at which a practice table takes, and how far off a bidder's judgement is.
_ENOUGH, _SECOND_ROUNDS_EASE, _SPREAD = (62, 82), 9, 7
_WILD_SHARE = 0.04
_HEAD_STARTS, _HEAD_START_SHARE = (20, 20, 20, 40, 50, 50, 70, 100, 150), 0.15

# Which seats the network leaves to others: none, one, a team, or all but one.
_OTHER_SEATS = [0, 1, 2, 4, 8, 5, 10, 14, 13, 11, 7]
_OTHER_SHARES = [0.4, *[0.05] * 4, *[0.14] * 2, *[0.03] * 4]
_CLUB_SHARE = 0.4  # Of such tables. The rest play by habit.
_TABLE_SHARES = 0.4, 0.3, 0.3  # For the coach: club bots, experts, and any four players.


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
    others = rng.choice(_OTHER_SEATS, total, p=_OTHER_SHARES)
    setups["club_seats"] = others * (rng.random(total) < _CLUB_SHARE)
    setups["habit_seats"] = others - setups["club_seats"]
    declared = rng.choice(_HEAD_STARTS, total) * rng.choice([1, -1], total)
    setups["head_start"] = declared * (rng.random(total) < _HEAD_START_SHARE)
    return setups


def paused_deals(total: int, rng: np.random.Generator) -> Array:
    """Deals among the players that the game seats, each of which pauses at some card."""
    setups = practice_deals(total, rng)
    tables = rng.choice(len(_TABLE_SHARES), total, p=_TABLE_SHARES)
    any_players = rng.integers(3, size=(total, 4))
    habit, club = ((any_players == player) @ (1 << np.arange(4)) for player in range(2))
    setups["club_seats"] = np.choose(tables, [0b1111, 0, club])
    setups["habit_seats"] = np.choose(tables, [0, 0, habit])
    setups["mannered"] = True
    # The coach solves the last two tricks.
    setups["pauses_at"] = rng.integers(1, 4 * 6, size=total, endpoint=True)
    return setups


def _numbered(cards: Array, trumps: Array) -> Array:
    """Cards of a deck in the bots' numbering, which depends on the trump."""
    suits, ranks = (cards >> 3) ^ trumps, cards & 7
    return 8 * suits + np.where(suits == 0, _TRUMP_STRENGTH[ranks], ranks)


def _natural_contracts(decks: Array, rng: np.random.Generator) -> Array:
    worth = hand_worths(bidding_hands(decks)[0])
    worth = worth + rng.normal(0, _SPREAD, worth.shape)
    enough = rng.uniform(*_ENOUGH, (len(decks), 1)) - _SECOND_ROUNDS_EASE * (CONTRACT_TURNS // 4)
    takes = worth >= enough
    contracts = np.where(takes.any(axis=1), takes.argmax(axis=1), worth.argmax(axis=1))
    wild = rng.random(len(decks)) < _WILD_SHARE
    return np.where(wild, rng.integers(len(CONTRACT_TURNS), size=len(decks)), contracts)
