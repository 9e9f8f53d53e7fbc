"""Choosing trump: two rounds in which each seat passes or names a suit."""

from typing import NamedTuple

from belot.cards import SUITS, Card, Suit, suit_of
from belot.seats import seat_after

PASS = "pass"
BIDS_IN_A_ROUND = 4


class Bidding(NamedTuple):
    """The bids so far, from the seat after the dealer. Every seat knows all of this."""

    dealer: int
    turned: Card
    bids: tuple[str, ...] = ()

    @property
    def trump(self) -> Suit | None:
        return self.bids[-1] if self.bids and self.bids[-1] != PASS else None

    @property
    def taker(self) -> int | None:
        return seat_after(self.dealer, len(self.bids)) if self.trump else None

    @property
    def passed_out(self) -> bool:
        return len(self.bids) == 2 * BIDS_IN_A_ROUND and not self.trump

    @property
    def to_bid(self) -> int | None:
        if self.trump or self.passed_out:
            return None
        return seat_after(self.dealer, len(self.bids) + 1)

    @property
    def round(self) -> int:
        """1 or 2."""
        return 1 if self.bids.count(PASS) < BIDS_IN_A_ROUND else 2

    def legal_bids(self) -> tuple[str, ...]:
        turned_suit = suit_of(self.turned)
        if self.round == 1:
            return PASS, turned_suit
        return PASS, *(suit for suit in SUITS if suit != turned_suit)

    def by_seat(self) -> list[tuple[int, str]]:
        """Each bid with the seat that made it."""
        return [(seat_after(self.dealer, turn + 1), bid) for turn, bid in enumerate(self.bids)]

    def with_bid(self, bid: str) -> "Bidding":
        return Bidding(self.dealer, self.turned, (*self.bids, bid))
