"""Thousands of auctions at once, at tables of experts, club bots and stand-ins for people.

A bid is a column of CONTRACT_TURNS, or NO_TAKE. Nothing here needs PyTorch.
"""

import numpy as np

from belot.bots import club
from belot.bots.bits import BELOTE
from belot.bots.forecast import BAND_STARTS, THROWN_IN, ending_totals
from belot.bots.hand_worth import STRONG_HAND, WEAK_HAND
from belot.bots.stakes import SWEEP, SWEPT
from belot.rules import STANDARD
from tools.training.deals import CONTRACT_TURNS, bidding_hands, hand_worths, set_up
from tools.training.tables import Array, Logits

EXPERT, CLUB, PERSON = range(3)
TURNS = np.arange(8)
NO_TAKE = -1
MARGINS = np.array([ours - theirs for ours, theirs in ending_totals(STANDARD, 0)], np.float32)

_CLUB_ENOUGH = np.repeat([club.ENOUGH[1], club.ENOUGH[2]], 4)
# A person takes at about this worth, is bolder or shyer by nature, and misjudges each suit.
_PERSON_ENOUGH, _TEMPERS, _MISJUDGEMENT = np.repeat([73, 63], 4), 9, 6


class Auctions:
    """A row for each deck. `players` holds EXPERT, CLUB or PERSON for each seat."""

    def __init__(self, decks: Array, players: Array) -> None:
        self.decks, self.players = decks, players
        self._hands, self._turned = bidding_hands(decks)
        self.worths = hand_worths(self._hands)

    def take_planes(self, rows: Array, bids: Array) -> Array:
        return _planes(self._hands[rows, bids], self._turned[rows, bids], CONTRACT_TURNS[bids], 0)

    def pass_planes(self, rows: Array, turns: Array) -> Array:
        return _planes(self._hands[rows, turns % 4], self._turned[rows, turns % 4], turns, 1)

    def bids(self, forecast: Logits, rng: np.random.Generator) -> Array:
        """What each seat would bid at each turn, if that turn came."""
        players = self.players[:, CONTRACT_TURNS % 4]
        tempers = rng.normal(0, _TEMPERS, self.players.shape)[:, CONTRACT_TURNS % 4]
        whims = tempers + rng.normal(0, _MISJUDGEMENT, players.shape)
        gains = np.where(
            players == CLUB,
            self.worths - _CLUB_ENOUGH[CONTRACT_TURNS],
            self.worths - _PERSON_ENOUGH[CONTRACT_TURNS] + whims,
        )
        gains[players == EXPERT] = -np.inf
        rows, takes = np.nonzero((players == EXPERT) & (self.worths >= WEAK_HAND))
        gains[rows, takes] = _margins(forecast, self.take_planes(rows, takes))
        gains[rows, takes] -= _margins(forecast, self.pass_planes(rows, CONTRACT_TURNS[takes]))
        strong = (players == EXPERT) & (self.worths >= STRONG_HAND)

        bids = np.empty((len(gains), len(TURNS)), np.int64)
        for turn in TURNS:
            own = np.flatnonzero(turn == CONTRACT_TURNS)
            taking = (gains[:, own].max(axis=1) >= 0) | strong[:, own].any(axis=1)
            bids[:, turn] = np.where(taking, own[gains[:, own].argmax(axis=1)], NO_TAKE)
        return bids

    def setups(self, rows: Array, takes: Array) -> Array:
        """These contracts, ready to play. Experts play by the policy alone."""
        setups = set_up(self.decks[rows], takes)
        setups["habit_seats"] = (self.players[rows] == PERSON) @ (1 << np.arange(4))
        setups["club_seats"] = (self.players[rows] == CLUB) @ (1 << np.arange(4))
        setups["mannered"] = True
        return setups


def reached(bids: Array, seats: Array) -> Array:
    """Which turns are each row's seat's, and come up if that seat keeps passing."""
    own = seats[:, None] == TURNS % 4
    return own & (((bids != NO_TAKE) & ~own).cumsum(axis=1) == 0)


def take_after(bids: Array, turns: Array) -> Array:
    """How each row's auction ends after a pass at its turn."""
    later = (bids != NO_TAKE) & (turns[:, None] < TURNS)
    return np.where(later.any(axis=1), bids[np.arange(len(bids)), later.argmax(axis=1)], NO_TAKE)


def endings(setups: Array, results: Array, seats: Array) -> Array:
    """Places in forecast.ENDINGS, as each deal's seat sees them."""
    deals, takers = np.arange(len(setups)), setups["taker"] % 2
    points = results["card_points"]
    hauls = np.where(points[deals, 1 - takers] == SWEEP, SWEPT, points[deals, takers])
    holders = setups["hands"] & BELOTE == BELOTE
    belote = np.where(holders.any(axis=1), (holders.argmax(axis=1) ^ seats) & 1, 2)
    bands = np.digitize(hauls, BAND_STARTS) - 1
    return ((takers ^ seats) & 1) * (THROWN_IN // 2) + belote * len(BAND_STARTS) + bands


def _margins(forecast: Logits, planes: Array) -> Array:
    logits = forecast(planes)
    odds = np.exp(logits - logits.max(axis=1, keepdims=True))
    return odds @ MARGINS / odds.sum(axis=1)


def _planes(hands: Array, turned: Array, turns: Array, passing: int) -> Array:
    """forecast.bid_planes, for many bids at once."""
    slots = np.arange(4)
    suits = hands[:, None] >> 8 * slots & 0xFF
    lengths, has_turned = np.bitwise_count(suits).astype(np.int64), turned[:, None] >> 3 == slots
    ranks = (slots == 0) << 13 | lengths << 9 | suits << 1 | has_turned
    order = np.argsort(-ranks, axis=1)
    suits, lengths, has_turned = (
        np.take_along_axis(each, order, axis=1) for each in (suits, lengths, has_turned)
    )
    gauges = ((1 << lengths.clip(max=5)) - 1 << 9 + 5 * slots).sum(axis=1)
    planes = (
        (suits << 8 * slots).sum(axis=1),
        1 << 8 * has_turned.argmax(axis=1) + (turned & 7),
        1 << turns | passing << 8 | gauges,
    )
    return np.stack(planes, axis=1).astype(np.uint32).view(np.int32)
