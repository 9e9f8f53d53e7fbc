"""What a bid really leads to, by playing it out in the training's fast tables.

The bidder is an expert without its endgame search: the policy network, with its manners. Club seats
bid and play exactly as the club bot does.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from belot import Deal
from belot.bidding import PASS
from belot.bots.network import FOLDER
from belot.cards import SUITS
from belot.deal import TURNED_PLACE
from belot.standing import Standing
from belot.view import View
from tools.training.auctions import EXPERT, NO_TAKE, Auctions, take_after
from tools.training.deals import CONTRACT_SHIFTS, CONTRACT_TURNS, shuffled
from tools.training.frozen import frozen
from tools.training.tables import Array, Tables

_CARDS = [rank + suit for suit in SUITS for rank in "789JQKTA"]
_DECKS_AT_ONCE = 1000


class Turn(NamedTuple):
    """A bid to make, in the first deal of a match. Everybody has passed so far."""

    deck: Array
    number: int

    def deal(self) -> Deal:
        deal = Deal.start([_CARDS[card] for card in self.deck], dealer=3)
        for _ in range(self.number):
            deal = deal.apply(PASS)
        return replace(deal, standing=Standing(501))

    def view(self) -> View:
        return self.deal().view(self.number % 4)

    def contract(self, suit: str) -> int:
        shift = SUITS.index(suit) ^ self.deck[TURNED_PLACE] >> 3
        return int(np.argmax((self.number == CONTRACT_TURNS) & (shift == CONTRACT_SHIFTS)))


class Company:
    """A bidder among three `others`: EXPERT, CLUB or PERSON."""

    def __init__(self, others: int, rng: np.random.Generator) -> None:
        self._others, self._rng = others, rng
        self._policy, self._forecast = frozen(FOLDER / "policy.bin"), frozen(FOLDER / "bidding.bin")

    def turns(self) -> Iterator[Turn]:
        """The bidder's turns, as they come up in endless deals."""
        while True:
            decks = shuffled(_DECKS_AT_ONCE, self._rng)
            seats = self._rng.integers(4, size=len(decks))
            bids = self._auctions(decks, seats).bids(self._forecast, self._rng)
            for deck, seat, row in zip(decks, seats.tolist(), bids, strict=True):
                yield from (Turn(deck, at) for at in (seat, seat + 4) if all(row[:at] == NO_TAKE))

    def margins(self, turn: Turn, playouts: int) -> dict[str, Array]:
        """Our score less theirs after each legal bid, on the same guesses at the unseen cards."""
        decks, bids = self._guesses(turn, playouts)
        seats = np.full(playouts, turn.number % 4)
        after_pass = take_after(bids, np.full(playouts, turn.number))
        margins = {}
        for bid in turn.view().legal:
            takes = after_pass if bid == PASS else np.full(playouts, turn.contract(bid))
            scores = self._scores(decks, seats, takes)
            margins[bid] = scores[:, 0] - scores[:, 1]
        return margins

    def lookalikes(self, turn: Turn, total: int) -> list[Turn]:
        """The same turn, with fresh guesses at the unseen cards."""
        return [Turn(deck, turn.number) for deck in self._guesses(turn, total)[0]]

    def made(self, takes: list[tuple[Turn, str]], taker: int = EXPERT) -> Array:
        """Whether each contract is made, on its own deck, when `taker` plays the bidder's cards."""
        decks = np.array([turn.deck for turn, _ in takes])
        seats = np.array([turn.number % 4 for turn, _ in takes])
        contracts = np.array([turn.contract(suit) for turn, suit in takes])
        scores = self._scores(decks, seats, contracts, taker)
        return scores[:, 0] > scores[:, 1]

    def _guesses(self, turn: Turn, total: int) -> tuple[Array, Array]:
        """Decks that look the same to the bidder, the others' passes included, and their bids."""
        seat = turn.number % 4
        unseen = [at for at in range(32) if at // 5 != seat and at != TURNED_PLACE]
        earlier = [at for at in range(turn.number) if at != seat]
        found: list[tuple[Array, Array]] = []
        while sum(len(decks) for decks, _ in found) < total:
            decks = np.tile(turn.deck, (_DECKS_AT_ONCE, 1))
            decks[:, unseen] = self._rng.permuted(decks[:, unseen], axis=1)
            bids = self._auctions(decks, np.full(len(decks), seat)).bids(self._forecast, self._rng)
            alike = (bids[:, earlier] == NO_TAKE).all(axis=1)
            found.append((decks[alike], bids[alike]))
        decks, bids = (np.concatenate(column)[:total] for column in zip(*found, strict=True))
        return decks, bids

    def _scores(self, decks: Array, seats: Array, takes: Array, bidder: int = EXPERT) -> Array:
        """The bidder's team comes first. A deal that nobody takes scores nothing."""
        rows, scores = np.flatnonzero(takes != NO_TAKE), np.zeros((len(decks), 2), np.int64)
        auctions = self._auctions(decks, seats, bidder)
        games = Tables().start(auctions.setups(rows, takes[rows]), self._rng)
        scores[rows] = Tables().results(games, self._policy)["scores"]
        return np.where(seats[:, None] % 2, scores[:, ::-1], scores)

    def _auctions(self, decks: Array, seats: Array, bidder: int = EXPERT) -> Auctions:
        return Auctions(decks, np.where(seats[:, None] == np.arange(4), bidder, self._others))
